<script lang="ts">
  import Hound from '~icons/noto/dog-face';
  import { Act, Jotter, Seat, moveKey, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';
  import Worksheet from './Worksheet.svelte';

  let { view, table }: BoardProps<Types> = $props();
  const { puzzle } = $derived(view);
  const ended = $derived(table.revealing('ended')?.round);
  const noises = $derived<string[]>(puzzle.code.filter((noise) => noise !== null));
  const page = $derived(`dog ${noises.join('')}`);
  const jotter = $derived(new Jotter(page));
  /** The letters that are not guesses. */
  const told = $derived<string[]>(view.sentence?.toUpperCase().match(/[A-Z]/g) ?? puzzle.shown);
  const isLocked = $derived(table.you !== null && view.locked.includes(table.you));
  // What was typed for one sentence does not stay for the next.
  let typed = $derived(page && '');

  function letterOf(noise: string): string | undefined {
    const guess = jotter.mark(noise) ? String.fromCharCode(jotter.mark(noise)) : undefined;
    return told.at(noises.indexOf(noise)) ?? (guess && told.includes(guess) ? undefined : guess);
  }

  /** A letter has one noise, so it leaves any other that had it. */
  function guess(noise: string, letter: string): void {
    for (const other of noises) if (letterOf(other) === letter) jotter.set(other, 0);
    jotter.set(noise, letter.codePointAt(0) ?? 0);
  }

  const sheet = $derived(puzzle.code.map((noise) => (noise ? (letterOf(noise) ?? '_') : ' ')).join(''));
  const answer = $derived(typed.trim() || (sheet.includes('_') ? '' : sheet));
  const letters = $derived(answer.replace(/[^a-z]/gi, '').length);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void table.play('answer SENTENCE', answer);
  }

  function aside(seat: number): string | undefined {
    if (table.over) return undefined;
    return view.asking.includes(seat)
      ? t('wants-a-letter')
      : view.locked.includes(seat)
        ? t('locked-out')
        : undefined;
  }
</script>

<div class="face-off">
  {#each [table.near, table.far] as seat (seat)}
    <Seat {table} {seat} score={view.points[seat]} aside={aside(seat)} compact />
  {/each}
</div>

{#if ended}
  <div class="felt stack centred solved">
    <span class="hound" aria-hidden="true"><Hound /></span>
    <p class="display" lang="en">{ended.sentence}</p>
    <p class="verdict">
      {ended.winner === null ? t('void') : t('scores', { seat: table.who(ended.winner) })}
    </p>
  </div>
{:else}
  {#key page}<Worksheet {puzzle} {letterOf} onguess={table.playing ? guess : undefined} />{/key}
  {#if table.playing}
    <form class="actions" {onsubmit}>
      <input
        data-field="SENTENCE"
        bind:value={typed}
        aria-label={t('sentence')}
        placeholder={answer ? t('type-it-here') : t('type-the-sentence')}
        maxlength={table.longest('answer SENTENCE')}
        autocomplete="off"
      />
      <button
        class="primary"
        data-move={moveKey('answer SENTENCE', [answer])}
        disabled={!table.can('answer SENTENCE', answer) || letters !== noises.length}
      >
        {t('answer')}
      </button>
    </form>
    <div class="actions next">
      <p class={['small', isLocked ? 'error' : 'muted']} aria-live="polite">
        {isLocked
          ? t('wrong')
          : typed && letters !== noises.length
            ? t('wrong-length', { letters, total: noises.length })
            : t('hint')}
      </p>
      <Act {table} verb="pass">{table.offers('pass') ? t('next-letter') : t('asked')}</Act>
    </div>
  {/if}
{/if}

<ol class="plain-list small transcript" aria-label={t('earlier-rounds')}>
  {#each view.past.slice(0, ended ? -1 : undefined).toReversed() as { sentence, winner }, at (at)}
    <li><span lang="en">{sentence}</span><b>{winner === null ? t('void') : table.title(winner)}</b></li>
  {/each}
</ol>

<style>
  .solved {
    padding-block: 1.5rem;
    font-size: 1.2rem;
  }

  .hound {
    font-size: 3rem;
    line-height: 1;
  }

  form button,
  .next :global(button) {
    flex: none;
  }

  .next {
    align-items: center;
  }

  .next p {
    flex: 1 1 0;
    line-height: 1.25;
    white-space: normal;
  }
</style>
