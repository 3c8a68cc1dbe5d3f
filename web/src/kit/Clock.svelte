<script lang="ts">
  import type { Countdown } from '../api/responses.gen';
  import { t } from '../wording';

  let { countdown, now }: { countdown: Countdown; now: () => number } = $props();
  let left = $state(0);

  $effect(() => {
    const { ends_at, length } = countdown;
    const read = (): number => (left = Math.max(0, Math.min(length, ends_at - now())));
    read();
    const timer = setInterval(read, 100);
    return () => clearInterval(timer);
  });

  const seconds = $derived(Math.ceil(left / 1000));
  const minutes = $derived(Math.floor(seconds / 60));
  const pair = (number: number): string => String(number % 60).padStart(2, '0');
  const text = $derived(
    minutes < 100
      ? `${minutes}:${pair(seconds)}`
      : t('clock-hours', { hours: Math.floor(minutes / 60), minutes: minutes < 600 ? pair(minutes) : '' }),
  );
</script>

<span
  class={{ urgent: left < Math.min(10_000, countdown.length / 3) }}
  role="timer"
  aria-label={t('time-left')}
>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="10" />
    <circle
      class="left"
      cx="12"
      cy="12"
      r="10"
      pathLength="1"
      stroke-dasharray="{left / countdown.length} 1"
    />
  </svg>
  {text}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 0.4rem;
    align-items: center;
    color: var(--brass);
    font-size: 1.25rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .urgent {
    color: var(--garnet-light);
  }

  svg {
    width: 1.5rem;
    fill: none;
    stroke: var(--line);
    stroke-width: 4;
    rotate: -90deg;
  }

  .left {
    stroke: currentcolor;
  }
</style>
