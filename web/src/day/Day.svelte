<!-- By the day: when the phase ends, and what the player has left for then. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { DayView, Listing, RoomView } from '../api/responses.gen';
  import type { View as Ceremony } from '../games/ceremony/types.gen';
  import { VERBS } from '../games/ceremony/verbs';
  import type { Table } from '../kit';
  import { Rich, slot, t } from '../wording';
  import Booking from './Booking.svelte';
  import { isCovered, when } from './dates';
  import Kept from './Kept.svelte';
  import Orders from './Orders.svelte';
  import Poll from './Poll.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    day: DayView;
    table: Table;
    /** The game that is on, and the season around it. */
    listings: Listing[];
  }

  let { connection, room, day, table, listings }: Props = $props();
  const { phase } = $derived(day);
  const date = $derived(room.countdown?.date);
  const isHelper = $derived(table.you !== null && table.seats[table.you].part !== 'competitor');
  const isDuellist = $derived(!isHelper && table.side('competitors').length === 2);
  /** In a ceremony, the choice that is likeliest to fall to the player. */
  const choice = $derived.by(() => {
    if (phase.type !== 'orders' || table.programme?.act !== 'ceremony' || table.you === null)
      return undefined;
    const { step, winners } = room.scene?.view as Ceremony;
    return VERBS[winners.includes(table.you) ? step : 'pick'];
  });
  const hint = $derived.by(() => {
    if (choice === VERBS.pick) return t('hint-pick');
    if (phase.type === 'orders') return t('hint-orders');
    if (isCovered(day) && isHelper) return t('hint-helper');
    if (isCovered(day) && isDuellist) return t('hint-duellist');
    return t('hint');
  });
  const closing = $derived.by(() => {
    const time = slot('time');
    if (phase.type === 'round' && phase.of > 1)
      return t('closing-of', { number: phase.number, of: phase.of, time });
    return phase.type === 'pause' || table.programme?.is_interval
      ? t('goes-on', { time })
      : t('closes', { time });
  });
  /** Someone who is at a live match has no use for the form. */
  const takesOrders = $derived(
    phase.type === 'live'
      ? day.orders.length > 0 || !day.present.some((seat) => seat === table.you)
      : phase.type !== 'playout',
  );
</script>

{#if date && !isCovered(day)}
  <p class="small muted centred">
    <Rich text={closing}>{#snippet time()}<b>{when(date)}</b>{/snippet}</Rich>
  </p>
{/if}
{#if phase.type === 'poll' && date}
  <Poll {day} {table} closes={date} />
{:else if isCovered(day)}
  <Booking {day} {table} {date} />
{/if}
{#if day.sealed.length}
  <section class="panel stack" aria-label={t('sealed')}>
    <h3 class="label">{t('sealed')}</h3>
    <Kept {table} verb="unseal NUMBER" entries={day.sealed} />
    <p class="small muted">{t('sealed-note')}</p>
  </section>
{/if}
{#if day.orderable.length && table.playing && takesOrders}
  {#key phase.type}
    <Orders
      {connection}
      {day}
      {table}
      {listings}
      {hint}
      first={choice}
      isOpen={phase.type === 'orders' || (isCovered(day) && isHelper)}
    />
  {/key}
{/if}

<style>
  section {
    gap: 0.3rem;
    padding-block: 0.6rem;
    border-color: var(--brass-deep);
  }

  h3 {
    margin: 0;
  }

  b {
    color: var(--ink);
  }
</style>
