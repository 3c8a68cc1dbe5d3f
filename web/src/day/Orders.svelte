<!-- Standing orders. They are put together from the game's notation, as promises are. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { withCondition, type Comparison } from '../api/notation';
  import type { DayView, Listing } from '../api/responses.gen';
  import { described, formOf, Sentence, THEM } from '../deals/sentence.svelte';
  import SentenceField from '../deals/SentenceField.svelte';
  import type { Table } from '../kit';
  import { t } from '../wording';
  import Kept from './Kept.svelte';

  interface Props {
    connection: Connection;
    day: DayView;
    table: Table;
    listings: Listing[];
    hint: string;
    /** The usage of the verb to offer first. */
    first?: string;
    isOpen: boolean;
  }

  let { connection, day, table, listings, hint, first, isOpen }: Props = $props();
  // In two steps, so that only a change of `isOpen` overrides the player, and not every update from the room.
  const opens = $derived(isOpen);
  let isShown = $derived(opens);
  const names = $derived(table.seats.flatMap(({ name }, seat) => (seat === table.you ? [] : name)));
  const isFirst = (usage: string): number => Number(usage === first);
  const parties = $derived({ me: table.name(table.you ?? 0), them: names[0] });
  const order = new Sentence(
    () =>
      described(
        day.orderable.toSorted((a, b) => isFirst(b) - isFirst(a)),
        listings.flatMap(({ moves }) => moves),
      ).map(formOf),
    THEM,
  );
  const gauges = $derived(listings[0].by_day?.gauges ?? []);
  let measure = $state('');
  let comparison = $state<Comparison>('under');
  let number = $state(5);
  const gauge = $derived(gauges.find(({ name }) => name === measure));

  function leave(): void {
    const move = order.write(parties);
    void connection.play('always MOVE', gauge ? withCondition(move, gauge.name, comparison, number) : move);
  }
</script>

<details class="panel" bind:open={isShown}>
  <summary>{t('standing-orders')}{day.orders.length ? ` (${day.orders.length})` : ''}</summary>
  <div class="stack">
    <p class="small muted">{hint}</p>
    {#if day.orders.length}<Kept {table} verb="revoke NUMBER" entries={day.orders} />{/if}
    <SentenceField sentence={order} label={t('your-order')} {parties} {names} />
    {#if gauges.length}
      <div class="condition" role="group" aria-label={t('condition')}>
        <select aria-label={t('when')} bind:value={measure}>
          <option value="">{t('always')}</option>
          {#each gauges as { name } (name)}<option value={name}>{t('if-gauge', { name })}</option>{/each}
        </select>
        {#if gauge}
          <select aria-label={t('comparison')} bind:value={comparison}>
            <option value="under">{t('is-under')}</option>
            <option value="is">{t('is-exactly')}</option>
            <option value="over">{t('is-over')}</option>
          </select>
          <input aria-label={t('number')} type="number" bind:value={number} />
        {/if}
      </div>
      {#if gauge}<p class="small muted">{gauge.help}</p>{/if}
    {/if}
    <button
      class={{ primary: isOpen && !day.orders.length }}
      disabled={!!gauge && !Number.isInteger(number)}
      onclick={leave}
    >
      {t('leave-order')}
    </button>
  </div>
</details>

<style>
  details {
    padding-block: 0;
  }

  .stack {
    gap: 0.5rem;
    padding-bottom: 0.8rem;
  }

  .condition {
    display: flex;
    gap: 0.25rem;
  }

  .condition > * {
    flex: 1;
    width: 0;
    min-height: 38px;
    padding: 0.2rem 0.3rem;
  }
</style>
