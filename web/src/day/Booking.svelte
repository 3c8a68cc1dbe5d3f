<!-- A live match's hour, and its check-in. -->
<script lang="ts">
  import type { DayView } from '../api/responses.gen';
  import { Act, Seat, type Table } from '../kit';
  import { GRACE, when } from './dates';

  /** `date` is when check-in opens, if it has not. */
  let { day, table, date }: { day: DayView; table: Table; date?: number | null } = $props();
  const competitors = $derived(table.side('competitors'));
  const penalty = $derived(
    competitors.length === 2
      ? 'A competitor who is not in by then forfeits.'
      : 'Whoever is not in by then plays by their standing orders.',
  );
</script>

<section class="felt stack centred" aria-label="Booking">
  {#if date}
    <p class="label">Booked for</p>
    <p class="display hour">{when(date + GRACE)}</p>
    <p class="small muted">
      That is in your own time. Check-in opens 15 minutes before, and closes 15 minutes after. {penalty}
    </p>
  {:else}
    <p class="small muted">
      The match begins once every competitor is in, or when the clock runs out. {penalty}
    </p>
    <Act {table} verb="here" optional primary>Check in</Act>
  {/if}
  {#each competitors as seat (seat)}
    <Seat {table} {seat}>
      {#if !date}<span class="small">
          {day.present.includes(seat) ? '✓ Checked in' : 'Not here yet'}
        </span>{/if}
    </Seat>
  {/each}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  .hour {
    color: var(--brass);
    font-size: 1.9rem;
    line-height: 1.1;
  }
</style>
