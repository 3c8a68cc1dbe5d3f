<script lang="ts">
  import { Act, Card, HeadsUp, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();

  // The next hand is dealt at once, so the last one is drawn from its event while it is on show.
  const shown = $derived(table.revealing('shown'));
  const showdown = $derived(shown?.showdown ?? (table.over && !view.betting.stakes[0] ? view.last : null));
  const { cards, kinds, shared } = $derived(showdown ?? view);
  const { penalty, pair_penalty } = $derived(view.rules);
</script>

<HeadsUp
  {table}
  title={t('title', { hand: before.hand })}
  hand={view.hand}
  betting={view.betting}
  owed={view.owed}
  pot={view.pot}
  stacks={shown?.stacks ?? view.betting.stacks}
  {cards}
  notes={kinds.map((kind) => (kind ? t('kind', { kind }) : '?'))}
  inDeck={before.in_deck}
  payout={showdown?.payout}
  offence={showdown ? t('kind', { kind: showdown.kinds[showdown.payout.folded ?? 0] }) : ''}
  lastBet={table.latest('bet', 'shown')}
  waiting={view.replacer === null ? undefined : t('can-replace', { seat: table.who(view.replacer) })}
>
  <div class="row centred" role="group" aria-label={t('shared')}>
    {#key `${before.hand} ${shared}`}
      {#each shared as card, at (at)}<Card value={card} flips={!showdown} />{/each}
    {/key}
  </div>
</HeadsUp>

{#if table.offers('replace')}
  <div class="actions">
    <Act {table} verb="replace">{t('replace')}</Act>
    <Act {table} verb="keep" primary>{t('keep')}</Act>
  </div>
{/if}
<p class="muted small centred">
  {pair_penalty ? t('penalties', { penalty, pair: pair_penalty }) : t('penalty', { penalty })}
</p>

<style>
  div:not(.actions) {
    --size: clamp(2.6rem, 10cqi, 4rem);
    margin-top: -0.5rem;
  }
</style>
