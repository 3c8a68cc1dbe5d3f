<script lang="ts">
  import { Card, Confirm, Draft, Pick, Seat, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const bid = new Draft(() => table, 'bid CARD');
  const opened = $derived(table.revealing('opened'));
  // While the bids are revealed, the view has already moved on to the next prize.
  const prize = $derived(opened ? before.prize : view.prize);
</script>

<Seat {table} seat={far} />
<div class="felt row">
  {#each [near, far] as seat (seat)}
    <figure>
      <Card value={opened?.bids[seat] ?? view.bids[seat]} />
      <figcaption class="label one-line">{table.title(seat)}</figcaption>
    </figure>
    {#if seat === near && prize}<p class="display">{t('prize', { prize })}</p>{/if}
  {/each}
</div>
<Seat {table} seat={near} />

{#if table.playing}
  <div class="row" role="group" aria-label={t('your-cards')}>
    {#each view.hands[near] as card (card)}
      <Pick draft={bid} value={card}><Card value={card} /></Pick>
    {/each}
  </div>
  <Confirm draft={bid} idle={t('choose')}>{t('bid', { card: String(bid.values()) })}</Confirm>
{/if}

<style>
  .row {
    --size: min(14cqi, 4.5rem);
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
  }

  figure {
    display: grid;
    justify-items: center;
    margin: 0;
  }
</style>
