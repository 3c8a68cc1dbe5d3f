<!-- By the day: when the phase ends, and what the player has left for then. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { DayView, Listing, RoomView } from '../api/responses.gen';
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
  const hint = $derived.by(() => {
    if (phase.type === 'orders')
      return 'It is all played out at the closing, by everyone’s orders. If you could have a choice to make, leave one now, and a second in case the first is gone. Otherwise a bot chooses for you.';
    if (isCovered(day) && isHelper)
      return 'You need not come. Leave orders for your part, and a bot plays whatever they do not cover.';
    return 'If you do not move, the first of these that fits is made for you.';
  });
</script>

{#if date && !isCovered(day)}
  <p class="small muted centred">
    {#if phase.type === 'round' && phase.of > 1}Closing {phase.number} of {phase.of} for this phase:
    {:else if phase.type === 'pause'}Goes on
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
    <Kept {table} verb="unseal" entries={day.sealed} />
  </section>
{/if}
{#if day.orderable.length && table.playing && phase.type !== 'playout'}
  {#key phase.type}
    <Orders
      {connection}
      {day}
      {table}
      {listings}
      {hint}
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
