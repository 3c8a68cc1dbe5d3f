<script lang="ts">
  import { Act, HeadsUp, Helpers, type BoardProps } from '../../kit';
  import Advice from './Advice.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();

  // The next hand is dealt at once, so the last one is drawn from its event while it is on show.
  const shown = $derived(table.revealing('shown'));
  const showdown = $derived(shown?.showdown ?? (table.over && !view.betting.stakes[0] ? view.last : null));
  const { cards, bonus } = $derived(showdown ?? view);
</script>

<HeadsUp
  {table}
  title="Hand {before.hand} · folding a 10 costs {view.penalty}"
  hand={view.hand}
  betting={view.betting}
  stacks={shown?.stacks ?? view.betting.stacks}
  {cards}
  {bonus}
  inDeck={before.in_deck}
  payout={showdown?.payout}
  offence="a 10"
  lastBet={table.latest('bet', 'shown')}
  waiting={view.advising ? 'The advisers are deciding' : undefined}
>
  {#each showdown || table.over ? [] : [table.near, table.far] as seat (seat)}
    {const poll = $derived(view.polls[seat])}
    {#if poll}
      <p class="caption">Advice for {table.names([seat])}: <b>{poll.bet} bet</b>, <b>{poll.fold} fold</b></p>
    {/if}
  {/each}
</HeadsUp>

{#if table.offers('advise SEAT ADVICE and SEAT ADVICE')}
  {#key view.hand}<Advice {table} sealed={view.advice !== null} />{/key}
{/if}
<Act {table} verb="boost" optional>Use your item: add {view.boost} to your card</Act>
<Helpers {table} title="Advisers" />

<style>
  b {
    color: var(--brass);
  }
</style>
