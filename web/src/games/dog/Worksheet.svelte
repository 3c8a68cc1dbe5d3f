<!-- The coded sentence. A letter that is put on one noise fills every place where the noise is. -->
<script lang="ts">
  import { t } from '../../wording';
  import type { Puzzle } from './types.gen';

  interface Props {
    puzzle: Puzzle;
    /** The letter of a noise, revealed or guessed. */
    letterOf: (noise: string) => string | undefined;
    /** Without it, nothing can be filled in. An empty letter rubs a guess out. */
    onguess?: (noise: string, letter: string) => void;
  }

  let { puzzle, letterOf, onguess }: Props = $props();
  const noises = $derived<string[]>(puzzle.code.filter((noise) => noise !== null));
  const known = $derived(noises.slice(0, puzzle.shown.length));
  /** Each word, as places in `noises`. */
  const words = $derived.by(() => {
    const all: number[][] = [[]];
    let at = 0;
    for (const noise of puzzle.code) {
      if (noise === null) all.push([]);
      else all.at(-1)?.push(at++);
    }
    return all;
  });
  let cursor = $state(0);
  const open = $derived([...noises.keys()].filter((at) => !known.includes(noises[at])));
  const place = $derived(onguess && (open.find((at) => at >= cursor) ?? open.at(0)));
  const chosen = $derived(place === undefined ? undefined : noises[place]);

  /** The letters that the cursor has just jumped over. Someone who types a whole word types them too. */
  let jumped: (string | undefined)[] = [];
  let sheet: HTMLElement;

  function put(letter: string): void {
    if (place === undefined || jumped.shift() === letter) return;
    const from = place;
    onguess?.(noises[from], letter);
    cursor = (letter ? open.find((at) => at > from && !letterOf(noises[at])) : undefined) ?? from;
    jumped = letter ? noises.slice(from + 1, cursor > from ? cursor : undefined).map(letterOf) : [];
    if (sheet.contains(document.activeElement)) sheet.querySelectorAll('button').item(cursor).focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const isRubber = event.key === 'Backspace' || event.key === 'Delete';
    if (event.ctrlKey || event.metaKey || event.altKey || !(isRubber || /^[a-z]$/i.test(event.key))) return;
    event.preventDefault();
    put(isRubber ? '' : event.key.toUpperCase());
  }
</script>

<div bind:this={sheet} class="felt sheet" role="group" aria-label={t('worksheet')}>
  {#each words as word, number (number)}
    <span class="word">
      {#each word as at (at)}
        {const noise = $derived(noises[at])}
        {const isKnown = $derived(known.includes(noise))}
        <button
          class={['cell bare', { known: isKnown, alike: noise === chosen, here: at === place }]}
          aria-label={t('cell', { noise, letter: letterOf(noise) ?? t('blank'), isKnown })}
          aria-current={at === place}
          disabled={!onguess || isKnown}
          onclick={() => ([cursor, jumped] = [at, []])}
          {onkeydown}
        >
          {#key letterOf(noise)}<b class="arrives">{letterOf(noise) ?? ''}</b>{/key}
          <span lang="en">{noise}</span>
        </button>
      {/each}
    </span>
  {/each}
</div>
{#if onguess}
  <div
    class="keys"
    role="group"
    aria-label={chosen ? t('letter-for', { noise: chosen }) : t('letter-for-any')}
  >
    {#each 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' as letter (letter)}
      <button
        aria-pressed={noises.some((noise) => letterOf(noise) === letter)}
        disabled={!chosen || puzzle.shown.includes(letter as Puzzle['shown'][number])}
        onclick={() => put(letter)}
        {onkeydown}
      >
        {letter}
      </button>
    {/each}
    <button aria-label={t('rub-out')} disabled={!chosen} onclick={() => put('')} {onkeydown}>⌫</button>
  </div>
{/if}

<style>
  .sheet {
    --cell: clamp(max(1.95rem, var(--least-tap, 0px)), 6.4cqi, 2.9rem);
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem calc(var(--cell) * 0.55);
    justify-content: center;
    padding: 0.6rem 0.4rem;
  }

  .word {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
  }

  .cell {
    flex-direction: column;
    gap: 0;
    width: var(--cell);
    opacity: 1;
  }

  .cell b {
    width: 100%;
    height: calc(var(--cell) * 0.95);
    border: 1px solid #85797e;
    border-radius: 5px;
    background: #0009;
    font-size: calc(var(--cell) * 0.6);
    line-height: 1.45;
  }

  .cell span {
    color: var(--ivory);
    font-size: calc(var(--cell) * 0.34);
    font-weight: 400;
    letter-spacing: -0.03em;
  }

  .known b {
    background: var(--ivory);
    color: var(--night);
  }

  .alike b {
    border-color: var(--brass);
    background: #5a4720;
  }

  .here b {
    box-shadow: 0 0 0 2px var(--brass);
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(9, 1fr);
    gap: 2px;
  }

  .keys button {
    min-width: 0;
    min-height: max(2.15rem, var(--least-tap, 0px));
    padding: 0;
    border-radius: 6px;
  }

  @container (min-width: 34rem) {
    .keys {
      grid-template-columns: repeat(14, 1fr);
    }
  }
</style>
