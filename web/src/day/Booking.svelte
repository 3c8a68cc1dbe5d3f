<!-- A live match's hour, and its check-in. -->
<script lang="ts">
  import type { DayView } from '../api/responses.gen';
  import { Act, list, Seat, type Table } from '../kit';
  import { timeOfDay, when } from './dates';

  /** `date` is when check-in opens, if it has not. */
  let { day, table, date }: { day: DayView; table: Table; date?: number | null } = $props();
  const competitors = $derived(table.side('competitors'));
  const competes = $derived(competitors.some((seat) => seat === table.you));
  const penalty = $derived.by(() => {
    if (competitors.length !== 2) return 'Whoever misses it plays by their standing orders.';
    if (competes) return 'If you miss it, you forfeit.';
    return `A competitor who misses it forfeits.${table.playing ? ' You need not come.' : ''}`;
  });
</script>

<section class="felt stack centred" aria-label="Booking">
  {#if date}
    <p class="label">Booked for</p>
    <p class="display hour">{when(date + day.grace)}</p>
    <p class="small muted">
      Check-in is on this page, from <b>{timeOfDay(date)}</b> to <b>{timeOfDay(date + 2 * day.grace)}</b>,
      your time. {penalty}
    </p>
  {:else}
    <p class="small muted">
      Check-in lasts until every competitor is in, or the clock runs out. {penalty}
    </p>
    <Act {table} verb="here" optional primary>Check in</Act>
  {/if}
  {#if date && competitors.length > 2}
    <p class="small">{list(competitors.map((seat) => table.name(seat)))}</p>
  {:else}
    {#each competitors as seat (seat)}
      <Seat {table} {seat}>
        {#if !date}<span class="small">
            {day.present.includes(seat) ? '✓ Checked in' : 'Not here yet'}
          </span>{/if}
      </Seat>
    {/each}
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  b {
    color: var(--ink);
    white-space: nowrap;
  }

  .hour {
    color: var(--brass);
    font-size: 1.9rem;
    line-height: 1.1;
  }
</style>
