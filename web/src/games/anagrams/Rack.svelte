<!-- The race: tap the five letters into a word, or type it. -->
<script lang="ts">
  import { Act, Tile, moveKey, type Table } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';

  /** `shortest` is the fewest letters in a word. */
  let {
    table,
    letters,
    shortest = 1,
  }: { table: Table<Types>; letters: string; shortest?: number } = $props();
  let typed = $state('');
  /** The tiles that were tapped, so that the right one of two alike goes dark. */
  let tapped = $state<number[]>([]);

  const spent = $derived.by(() => {
    const places: number[] = [];
    for (const letter of typed.toLowerCase()) {
      const at = [...tapped, ...Array(letters.length).keys()].find(
        (at) => letters[at] === letter && !places.includes(at),
      );
      places.push(at ?? -1);
    }
    return places;
  });

  function tap(at: number): void {
    tapped = spent.includes(at) ? spent.filter((other) => other !== at) : [...spent, at];
    typed = tapped.map((place) => letters[place]).join('');
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void table.play('word WORD', typed);
  }
</script>

<div class="felt stack">
  <div class="tiles" role="group" aria-label={t('letters')}>
    {#each letters as letter, at (at)}
      <button
        class="bare arrives"
        style:animation-delay="{at * 40}ms"
        aria-pressed={spent.includes(at)}
        disabled={!table.offers('word WORD')}
        onclick={() => tap(at)}
      >
        <Tile tone={spent.includes(at) ? 'black' : 'white'} label={letter.toUpperCase()}>
          {letter.toUpperCase()}
        </Tile>
      </button>
    {/each}
  </div>
  {#if table.offers('word WORD')}
    <form class="actions" {onsubmit}>
      <input
        data-field="WORD"
        bind:value={typed}
        {@attach (input) => input.focus({ preventScroll: true })}
        class={{ display: typed }}
        aria-label={t('your-word')}
        placeholder={t('tap-or-type', { shortest, longest: letters.length })}
        inputmode="none"
        maxlength={letters.length}
        autocomplete="off"
        spellcheck="false"
      />
      <button
        class="primary"
        data-move={moveKey('word WORD', [typed])}
        disabled={typed.length < shortest || spent.includes(-1)}
      >
        {t('say-it')}
      </button>
    </form>
    {#if spent.includes(-1)}<p class="small error centred">{t('only-these')}</p>{/if}
  {/if}
</div>
{#if table.offers('none')}
  <div class="actions">
    <Act {table} verb="none">{t('no-word')}</Act>
    <Act {table} verb="pass">{t('pass')}</Act>
  </div>
  <p class="small muted centred">{t('warning')}</p>
{/if}

<style>
  .tiles {
    --size: clamp(2.9rem, 13cqi, 5rem);
    display: flex;
    gap: 0.3rem;
    justify-content: center;
    padding-block: 0.75rem;
  }

  .tiles button {
    opacity: 1;
  }

  input.display {
    font-size: 1.4rem;
    letter-spacing: 0.3em;
    text-align: center;
    text-transform: uppercase;
  }

  form button {
    flex: none;
  }
</style>
