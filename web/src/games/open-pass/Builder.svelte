<!-- Choosing twenty cards by touch, and which way up each goes. -->
<script lang="ts">
  import { Confirm, Draft, Jotter, type Table } from '../../kit';
  import { t } from '../../wording';
  import Face from './Face.svelte';
  import type { Types } from './types.gen';

  /** `size` is how many of the cards make a deck. */
  let { cards, size, table }: { cards: string[]; size: number; table: Table<Types> } = $props();

  const deck = new Draft(() => table, 'deck CARDS flip CARDS', []);
  /** Which cards have been moved and turned, by their position in the hand. The newest start in the deck. */
  const jotter = new Jotter('deck');
  const is = (change: string, at: number): boolean => jotter.mark(`${change} ${at}`) === 1;
  let picked = $state<'move' | 'turn'>();
  const tool = $derived(picked ?? (cards.length > size ? 'move' : 'turn'));

  const isIn = (at: number): boolean => at >= cards.length - size !== is('moved', at);
  const inDeck = $derived([...cards.keys()].filter(isIn));
  const spare = $derived([...cards.keys()].filter((at) => !isIn(at)));

  function tap(at: number): void {
    const change = tool === 'turn' && isIn(at) ? 'turned' : 'moved';
    jotter.set(`${change} ${at}`, is(change, at) ? 0 : 1);
  }

  const named = (places: number[]): string[] => places.map((at) => cards[at]);
</script>

{#snippet spread(places: number[], label: string)}
  <div class="spread" role="group" aria-label={label} data-repeatable>
    {#each places as at (at)}
      <button class="bare arrives" onclick={() => tap(at)}>
        <Face card={cards[at]} isFlipped={isIn(at) && is('turned', at)} />
      </button>
    {/each}
  </div>
{/snippet}

<div class="felt stack">
  <p class={['caption', inDeck.length === size ? 'muted' : 'error']}>
    {t('deck-count', { n: inDeck.length, size })}
  </p>
  {@render spread(inDeck, t('your-deck'))}
</div>
<div class="actions" role="group" aria-label={t('tools')}>
  <button aria-pressed={tool === 'move'} disabled={cards.length === size} onclick={() => (picked = 'move')}>
    {t('tool-move')}
  </button>
  <button aria-pressed={tool === 'turn'} onclick={() => (picked = 'turn')}>{t('tool-turn')}</button>
</div>
<Confirm
  draft={deck}
  rest={[named(inDeck), named(inDeck.filter((at) => is('turned', at)))]}
  idle={t('deck-size', { size })}
>
  {t('hand-in')}
</Confirm>
<p class="muted small centred">{t('shuffle-note')}</p>
{#if spare.length}
  <p class="label">{t('spare-hint')}</p>
  {@render spread(spare, t('spare'))}
{/if}

<style>
  .felt {
    gap: 0.3rem;
    padding: 0.5rem 0.25rem 0.75rem;
  }

  .spread {
    --size: clamp(2.3rem, 8cqi, 3.4rem);
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    justify-content: center;
  }
</style>
