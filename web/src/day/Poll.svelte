<!-- When each player is free, over the day after the poll closes. Every tap is sent at once. -->
<script lang="ts">
  import { keepsakes } from '../api/keepsakes';
  import type { DayView } from '../api/responses.gen';
  import { Act, type Table } from '../kit';
  import { HOUR, timeOfDay, weekday, when } from './dates';

  let { day, table, closes }: { day: DayView; table: Table; closes: number } = $props();
  const HOURS = Array.from({ length: 22 }, (_, at) => at + 1);
  const dateOf = (hour: number): number => closes + hour * HOUR;
  const days = $derived([...new Set(HOURS.map((hour) => weekday(dateOf(hour))))]);
  /** As text, so that another player's answer does not undo a tap that is on its way. */
  const confirmed = $derived((table.mine(day.free) ?? []).join(' '));
  let mine = $derived(confirmed.split(' ').filter(Boolean).map(Number));
  const rivals = $derived(table.side('competitors').filter((seat) => seat !== table.you));
  const answered = $derived(rivals.filter((seat) => day.free[seat].length));
  const silent = $derived(rivals.filter((seat) => !table.isReady(seat)));
  const usual = $derived(
    HOURS.filter((hour) => keepsakes.freeHours().includes(new Date(dateOf(hour)).getHours())),
  );

  function send(hours: number[]): void {
    mine = hours;
    keepsakes.keepFreeHours(hours.map((hour) => new Date(dateOf(hour)).getHours()));
    void table.play('available', hours);
  }
</script>

<section class="felt stack" aria-label="When are you free?">
  <h3>{table.playing ? 'When are you free?' : 'The players are booking their match'}</h3>
  <p class="small muted">
    This match is played live. {table.playing
      ? 'Tap every hour at which you could start, in your own time.'
      : ''}
    The best hour is booked <b>{when(closes)}</b>.
  </p>
  {#each days as name (name)}
    <div role="group" aria-label={name}>
      <p class="label">{name}</p>
      <div class="hours">
        {#each HOURS.filter((hour) => weekday(dateOf(hour)) === name) as hour (hour)}
          {const free = $derived(answered.filter((seat) => day.free[seat].includes(hour)))}
          <button
            class={{ suits: free.length && free.length === answered.length }}
            aria-pressed={mine.includes(hour)}
            disabled={!table.offers('available')}
            onclick={() =>
              send(mine.includes(hour) ? mine.filter((other) => other !== hour) : [...mine, hour])}
          >
            {timeOfDay(dateOf(hour))}
            {#if free.length}<small>
                ✓ {free.length === 1 ? table.name(free[0]) : `${free.length} free`}
              </small>{/if}
          </button>
        {/each}
      </div>
    </div>
  {/each}
  {#if table.playing && !mine.length}
    <div class="actions">
      {#if usual.length}<button class="primary" onclick={() => send(usual)}>
          The same as last time
        </button>{/if}
      <Act {table} verb="ready" optional>Any hour will do</Act>
    </div>
  {/if}
  {#if silent.length}<p class="small muted">Still to answer: {table.names(silent)}.</p>{/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  h3 {
    margin: 0;
  }

  b {
    color: var(--ink);
  }

  .hours {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
    gap: 0.25rem;
  }

  .hours button {
    flex-direction: column;
    gap: 0;
    padding: 0 0.1rem;
    font-size: 0.85rem;
    line-height: 1.2;
    white-space: nowrap;
    opacity: 1;
  }

  .suits {
    border-color: var(--good);
  }

  small {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.7rem;
    font-weight: 400;
    text-overflow: ellipsis;
  }
</style>
