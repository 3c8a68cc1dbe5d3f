<!-- A live match's hour, and its check-in. -->
<script lang="ts">
  import type { DayView } from '../api/responses.gen';
  import { Act, Seat, type Table } from '../kit';
  import { allOf, Rich, slot, t } from '../wording';
  import { timeOfDay, when } from './dates';

  /** `date` is when check-in opens, if it has not. */
  let { day, table, date }: { day: DayView; table: Table; date?: number | null } = $props();
  const competitors = $derived(table.side('competitors'));
  const competes = $derived(competitors.some((seat) => seat === table.you));
  const penalty = $derived.by(() => {
    if (competitors.length !== 2) return t('miss-in-crowd');
    if (competes) return t('miss-as-duellist');
    return table.playing ? t('miss-as-helper') : t('miss-as-spectator');
  });
</script>

<section class="felt stack centred" aria-label={t('booking')}>
  {#if date}
    <p class="label">{t('booked-for')}</p>
    <p class="display hour">{when(date + day.grace)}</p>
    <p class="small muted">
      <Rich text={t('check-in-hours', { opens: slot('opens'), ends: slot('ends') })}>
        {#snippet opens()}<b>{timeOfDay(date)}</b>{/snippet}{#snippet ends()}<b>
            {timeOfDay(date + 2 * day.grace)}
          </b>{/snippet}
      </Rich>
      {penalty}
    </p>
  {:else}
    <p class="small muted">
      {t('check-in-lasts')}
      {penalty}
    </p>
    <Act {table} verb="here" optional primary>{t('check-in')}</Act>
  {/if}
  {#if date && competitors.length > 2}
    <p class="small">{allOf(competitors.map((seat) => table.name(seat)))}</p>
  {:else}
    {#each competitors as seat (seat)}
      <Seat {table} {seat}>
        {#if !date}<span class="small">
            {day.present.includes(seat) ? t('checked-in') : t('not-here')}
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
