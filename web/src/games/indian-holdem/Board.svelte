<script lang="ts">
  import { Act, Card, HeadsUp, type BoardProps } from '../../kit';
  import type { Kind, Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const KINDS: Record<Kind, string> = {
    nothing: 'nothing',
    pair: 'a pair',
    straight: 'a straight',
    trips: 'three of a kind',
  };

  // The next hand is dealt at once, so the last one is drawn from its event while it is on show.
  const shown = $derived(table.revealing('shown'));
  const showdown = $derived(shown?.showdown ?? (table.over && !view.betting.stakes[0] ? view.last : null));
  const { cards, kinds, shared } = $derived(showdown ?? view);
  const { penalty, pair_penalty } = $derived(view.rules);
</script>

<HeadsUp
  {table}
  title="Hand {before.hand}"
  hand={view.hand}
  betting={view.betting}
  stacks={shown?.stacks ?? view.betting.stacks}
  {cards}
  notes={kinds.map((kind) => (kind ? KINDS[kind] : '?'))}
  inDeck={before.in_deck}
  payout={showdown?.payout}
  offence={showdown ? KINDS[showdown.kinds[showdown.payout.folded ?? 0]] : ''}
  lastBet={table.latest('bet', 'shown')}
  waiting={view.replacer === null ? undefined : `${table.title(view.replacer)} can replace the shared cards`}
>
  <div class="row centred" role="group" aria-label="Shared cards">
    {#key `${before.hand} ${shared}`}
      {#each shared as card, at (at)}<Card value={card} flips={!showdown} />{/each}
    {/key}
  </div>
</HeadsUp>

{#if table.offers('replace')}
  <div class="actions">
    <Act {table} verb="replace">Replace them</Act>
    <Act {table} verb="keep" primary>Keep them</Act>
  </div>
{/if}
<p class="muted small centred">
  Folding a straight or three of a kind costs {penalty}{pair_penalty
    ? `, and a pair of your own ${pair_penalty}`
    : ''}.
</p>

<style>
  div {
    --size: clamp(2.6rem, 10cqi, 4rem);
    margin-top: -0.5rem;
  }
</style>
