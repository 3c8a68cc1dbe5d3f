<!-- The 29 stations with the pieces on them, and a target on each that the mover can reach. -->
<script lang="ts">
  import type { Table } from '../../kit';
  import { t } from '../../wording';
  import Counter from './Counter.svelte';
  import { JUNCTIONS, STATIONS } from './stations';
  import type { Step, View } from './types.gen';

  interface Props {
    view: View;
    table: Table;
    /** The moves that the viewer can make. */
    steps: Step[];
    chosen?: Step;
    onchoose: (step: Step) => void;
  }

  let { view, table, steps, chosen, onchoose }: Props = $props();
  const end = (step: Step): string => step.to ?? 'start';

  /** Where several moves end on one station, each tap takes the next. */
  function aim(station: string): void {
    const rivals = steps.filter((step) => end(step) === station);
    onchoose(rivals[(rivals.findIndex((step) => step === chosen) + 1) % rivals.length]);
  }
</script>

<div class="course">
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <path class="way" d="M92 92V8H8V92zM92 8 8 92M8 8 92 92" />
    <path class="arrow" d="m90.5 82.5 1.5-2 1.5 2" />
    {#each Object.entries(STATIONS) as [name, [cx, cy]] (name)}
      <circle
        {cx}
        {cy}
        r={JUNCTIONS.includes(name) ? 6.2 : 4.3}
        class={{ junction: JUNCTIONS.includes(name) }}
      />
      <text x={cx} y={cy + 1.2}>{t('station', { name })}</text>
    {/each}
    {#if chosen}<path class="plan" d="M{STATIONS[chosen.from]}L{STATIONS[end(chosen)]}" />{/if}
  </svg>
  {#if view.order}
    {#each view.board.pieces as pieces, player (player)}
      {#each pieces as piece, at (at)}
        {const isStacked = $derived(
          pieces.every((other) => other.type === 'on' && piece.type === 'on' && other.at === piece.at),
        )}
        {const [x, y] = $derived(STATIONS[piece.type === 'on' ? piece.at : 'start'])}
        <span
          class={['piece', { off: piece.type !== 'on' }]}
          style:left="{x}%"
          style:top="{y - (isStacked ? at * 2.6 - 1 : 0)}%"
        >
          <Counter {table} order={view.order} {player} />
        </span>
      {/each}
    {/each}
  {/if}
  {#each new Set(steps.map(end)) as station (station)}
    <button
      style:left="{STATIONS[station][0]}%"
      style:top="{STATIONS[station][1]}%"
      aria-label={station === 'start'
        ? t('move-home')
        : t('move-to', { station: t('station', { name: station }) })}
      aria-pressed={chosen && end(chosen) === station}
      onclick={() => aim(station)}
    ></button>
  {/each}
</div>

<style>
  .course {
    --size: min(8cqi, 2.3rem);
    position: relative;
    width: min(100% * var(--scale, 1), 24rem);
    margin-inline: auto;
  }

  svg {
    display: block;
  }

  path {
    fill: none;
    stroke: var(--brass-deep);
    stroke-width: 0.7;
  }

  .arrow {
    stroke: var(--brass);
  }

  .plan {
    stroke: var(--ink);
    stroke-dasharray: 1.5 1.5;
    stroke-width: 1;
  }

  circle {
    fill: #1c0910;
    stroke: var(--brass-deep);
    stroke-width: 0.6;
  }

  .junction {
    stroke: var(--brass);
    stroke-width: 1;
  }

  text {
    fill: var(--muted);
    font-size: max(3.3px, var(--smallest-text, 0px) / 3.8); /* The course is 3.84 px to a unit. */
    text-anchor: middle;
  }

  .piece,
  button {
    position: absolute;
    display: flex;
    translate: -50% -50%;
  }

  .piece {
    transition:
      left 450ms ease-in-out,
      top 450ms ease-in-out,
      opacity 200ms;
  }

  .off {
    opacity: 0;
    transition-delay: 0s, 0s, 400ms;
  }

  .course button {
    padding: 0;
    border: 3px dashed var(--ink);
    border-radius: 50%;
    background: none;
  }

  .course [aria-pressed='true'] {
    border: 4px solid var(--brass);
    box-shadow: 0 0 16px var(--brass);
  }
</style>
