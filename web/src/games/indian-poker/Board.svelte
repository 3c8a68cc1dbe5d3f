<script lang="ts">
  import { Act, HeadsUp, Helpers, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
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
  title={t('title', { hand: before.hand, penalty: view.penalty })}
  hand={view.hand}
  betting={view.betting}
  owed={view.owed}
  pot={view.pot}
  stacks={shown?.stacks ?? view.betting.stacks}
  {cards}
  {bonus}
  inDeck={before.in_deck}
  payout={showdown?.payout}
  offence={t('offence')}
  lastBet={table.latest('bet', 'shown')}
  waiting={view.advising ? t('advising') : undefined}
>
  {#each showdown || table.over ? [] : [table.near, table.far] as seat (seat)}
    {const poll = $derived(view.polls[seat])}
    {#if poll}
      <p class="caption">
        <Rich text={t('poll', { seat: table.who(seat), bet: slot('bet'), fold: slot('fold') })}>
          {#snippet bet()}<b>{t('poll-bet', { advisers: poll.bet })}</b>{/snippet}
          {#snippet fold()}<b>{t('poll-fold', { advisers: poll.fold })}</b>{/snippet}
        </Rich>
      </p>
    {/if}
  {/each}
</HeadsUp>

{#if table.offers('advise SEAT ADVICE and SEAT ADVICE')}
  {#key view.hand}<Advice {table} sealed={view.advice !== null} />{/key}
{/if}
<Act {table} verb="boost" optional>{t('boost', { boost: view.boost ?? '' })}</Act>
<Helpers {table} title={t('advisers')} />

<style>
  b {
    color: var(--brass);
  }
</style>
