<!-- By the day: when the phase ends, and what the player has left for then. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { DayView, Listing, RoomView } from '../api/responses.gen';
  import type { View as Ceremony } from '../games/ceremony/types.gen';
  import { VERBS } from '../games/ceremony/verbs';
  import type { Table } from '../kit';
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
    if (choice === VERBS.pick)
      return 'If you are the one to pick an opponent for the death match, whom do you want? Leave a second order in case the first is immune. Without one, a bot picks for you.';
    if (phase.type === 'orders')
      return 'It is all played out at the closing, by everyone’s orders. If you could have a choice to make, leave one now, and a second in case the first is gone. Otherwise a bot chooses for you.';
    if (isCovered(day) && isHelper)
      return 'You need not come. Leave orders for your part, and a bot plays whatever they do not cover.';
    if (isCovered(day) && isDuellist)
      return 'Orders do not check you in. You still have to come, or you forfeit.';
    return 'Secret moves to make for you when you are not there. The first that fits is made.';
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
    {#if phase.type === 'round' && phase.of > 1}Closing {phase.number} of {phase.of}:
    {:else if phase.type === 'pause' || table.programme?.is_interval}Play goes on
    {:else}Closes{/if}
    <b>{when(date)}</b>, your time
  </p>
{/if}
{#if phase.type === 'poll' && date}
  <Poll {day} {table} closes={date} />
{:else if isCovered(day)}
  <Booking {day} {table} {date} />
{/if}
{#if day.sealed.length}
  <section class="panel stack" aria-label="Sealed for the closing">
    <h3 class="label">Sealed for the closing</h3>
    <Kept {table} verb="unseal NUMBER" entries={day.sealed} />
    <p class="small muted">Secret, and not made until then.</p>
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
