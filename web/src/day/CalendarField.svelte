<!-- The hours at which rounds close. -->
<script lang="ts">
  import type { Calendar } from '../api/responses.gen';
  import { allOf, Rich, slot, t } from '../wording';
  import { nextClosings, ownZone, timeOfDay } from './dates';

  let { calendar, onchange }: { calendar: Calendar; onchange: (calendar: Calendar) => void } = $props();
  const zones = $derived(
    [...new Set([calendar.zone, ownZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])].toSorted(),
  );
  const TIMES = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
  const opposite = (time: string): string =>
    String((parseInt(time) + 12) % 24).padStart(2, '0') + time.slice(2);
  const labelOf = (hours: string[]): string => allOf(hours);
  /** Each way to close, by its label: twice a day, twelve hours apart, and then once. */
  const choices = $derived.by(() => {
    const twice = TIMES.slice(0, 12).map((time) => [time, opposite(time)]);
    const once = TIMES.map((time) => [time]);
    return Object.fromEntries([...twice, ...once, calendar.hours].map((hours) => [labelOf(hours), hours]));
  });
  const ownHours = $derived.by(() => {
    try {
      return calendar.zone === ownZone() ? [] : nextClosings(calendar).map(timeOfDay);
    } catch {
      // The server can know a zone that this browser does not.
      return [];
    }
  });
</script>

<label>
  {t('close-at')}
  <select
    bind:value={() => labelOf(calendar.hours), (label) => onchange({ ...calendar, hours: choices[label] })}
  >
    {#each [true, false] as isTwice (isTwice)}
      <optgroup label={isTwice ? t('twice-a-day') : t('once-a-day')}>
        {#each Object.keys(choices).filter((label) => choices[label].length > 1 === isTwice) as label (label)}
          <option>{label}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</label>
<label>
  {t('time-zone')}
  <select bind:value={() => calendar.zone, (zone) => onchange({ ...calendar, zone })}>
    {#each zones as zone (zone)}<option value={zone}>{zone.replaceAll('_', ' ')}</option>{/each}
  </select>
</label>
{#if ownHours.length}<p class="small">
    <Rich text={t('own-hours', { hours: slot('hours') })}>
      {#snippet hours()}<b>{allOf(ownHours)}</b>{/snippet}
    </Rich>
  </p>{/if}
<label class="row">
  <input
    type="checkbox"
    bind:checked={() => calendar.closes_early, (closes_early) => onchange({ ...calendar, closes_early })}
  />
  {t('close-early')}
</label>
<p class="small muted">
  {t('look-in')}
</p>

<style>
  .row {
    flex-wrap: nowrap;
  }
</style>
