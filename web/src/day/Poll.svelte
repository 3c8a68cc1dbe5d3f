<!-- When each player is free, over the day after the poll closes. The hours are sent together, since an answer can close the poll. -->
<script lang="ts">
  import { keepsakes } from '../api/keepsakes';
  import type { DayView } from '../api/responses.gen';
  import { Act, type Table } from '../kit';
  import { Rich, slot, t } from '../wording';
  import { HOUR, shortTime, weekday, when } from './dates';

  let { day, table, closes }: { day: DayView; table: Table; closes: number } = $props();
  const dateOf = (hour: number): number => closes + hour * HOUR;
  const days = $derived([...new Set(day.hours.map((hour) => weekday(dateOf(hour))))]);
  const asJson = (hours: number[]): string => JSON.stringify(hours.toSorted((a, b) => a - b));
  /** As text, so that another player's answer does not undo the taps that are still to be sent. */
  const confirmed = $derived(asJson(table.mine(day.free) ?? []));
  let mine = $derived<number[]>(JSON.parse(confirmed));
  const isUnsent = $derived(asJson(mine) !== confirmed);
  const isHelper = $derived(table.playing && !table.side('competitors').some((seat) => seat === table.you));
  const rivals = $derived(table.side('competitors').filter((seat) => seat !== table.you));
  const answered = $derived(rivals.filter((seat) => day.free[seat].length));
  const silent = $derived(rivals.filter((seat) => !table.isReady(seat)));
  const usual = $derived(
    day.hours.filter((hour) => keepsakes.freeHours().includes(new Date(dateOf(hour)).getHours())),
  );

  function send(): void {
    keepsakes.keepFreeHours(mine.map((hour) => new Date(dateOf(hour)).getHours()));
    void table.play('available HOURS', mine);
  }
</script>

<section class="felt stack" aria-label={t('when-free')}>
  <h3>{table.playing ? t('when-free') : t('players-booking')}</h3>
  <p class="small muted">
    {#snippet time()}<b>{when(closes)}</b>{/snippet}
    {#if !table.playing}
      <Rich text={t('poll-for-spectator', { players: table.who(rivals), time: slot('time') })} {time} />
    {:else}
      {isHelper ? t('live-without-you', { players: table.who(rivals) }) : t('live')}
      <Rich text={t('tap-hours', { time: slot('time') })} {time} />
    {/if}
  </p>
  {#each days as name (name)}
    <div role="group" aria-label={name}>
      <p class="label">{name}</p>
      <div class="hours">
        {#each day.hours.filter((hour) => weekday(dateOf(hour)) === name) as hour (hour)}
          {const free = $derived(answered.filter((seat) => day.free[seat].includes(hour)))}
          <button
            class={{ suits: free.length && free.length === answered.length }}
            aria-pressed={mine.includes(hour)}
            disabled={!table.offers('available HOURS')}
            onclick={() =>
              (mine = mine.includes(hour) ? mine.filter((other) => other !== hour) : [...mine, hour])}
          >
            {shortTime(dateOf(hour))}
            {#if free.length}<small>
                ✓ {free.length === 1 ? table.name(free[0]) : t('free', { n: free.length })}
              </small>{/if}
          </button>
        {/each}
      </div>
    </div>
  {/each}
  {#if table.playing}
    {#if isUnsent}
      <button class="primary send" onclick={send}>
        {mine.length ? t('send-hours', { n: mine.length }) : t('any-hour')}
      </button>
    {:else if table.offers('ready')}
      <div class="actions">
        {#if usual.length}<button onclick={() => (mine = usual)}>{t('as-last-time')}</button>{/if}
        <Act {table} verb="ready">{t('any-hour')}</Act>
      </div>
    {:else}
      <p class="small" role="status">
        ✓ {mine.length ? t('hours-sent') : t('any-hour-sent')}
      </p>
    {/if}
  {/if}
  {#if silent.length}<p class="small muted">{t('still-to-answer', { players: table.who(silent) })}</p>{/if}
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
    white-space: nowrap;
  }

  .hours {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.6rem, 1fr));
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

  .actions {
    flex-wrap: wrap;
  }

  .send {
    position: sticky;
    bottom: 0.5rem;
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
