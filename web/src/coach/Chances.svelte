<!-- The chance of winning after each move. A mistake hangs from where the bot's move would have left it. -->
<script lang="ts">
  import type { Note } from '../api/responses.gen';
  import { t } from '../wording';
  import { isMistake, percent } from './review.svelte';

  interface Props {
    notes: Note[];
    current: Note[];
    onpick: (note: Note) => void;
  }

  let { notes, current, onpick }: Props = $props();
  let width = $state(300);
  const [HEIGHT, LEFT, EDGE] = [120, 38, 8];
  const points = $derived(
    notes.map((note, at) => ({
      note,
      x: LEFT + ((width - LEFT - EDGE) * at) / Math.max(1, notes.length - 1),
      y: height(note.made.chance ?? 0),
    })),
  );
  const summary = $derived(
    t('chances', { chances: notes.map(({ made }) => percent(made.chance ?? 0)).join(', ') }),
  );

  function height(chance: number): number {
    return EDGE + (HEIGHT - 2 * EDGE) * (1 - chance);
  }

  function pick({ offsetX }: MouseEvent): void {
    onpick(points.toSorted((a, b) => Math.abs(a.x - offsetX) - Math.abs(b.x - offsetX))[0].note);
  }
</script>

<!-- The replay's own controls reach every move by keyboard. -->
<div role="presentation" bind:clientWidth={width} onclick={pick}>
  <svg {width} height={HEIGHT} role="img" aria-label={summary}>
    {#each [0, 0.5, 1] as chance (chance)}
      <line class="rule" x1={LEFT} x2={width} y1={height(chance)} y2={height(chance)} />
      <text x={LEFT - 7} y={height(chance) + 4}>{percent(chance)}</text>
    {/each}
    <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
    {#each points as { note, x, y } (note)}
      {#if isMistake(note)}
        <line class="loss" x1={x} x2={x} y1={height(note.choice.chance ?? 0)} y2={y} />
        <path d="M{x - 6} {y - 5}h12l-6 11z" />
      {:else if points.length < 40}
        <circle cx={x} cy={y} r="3" />
      {/if}
      {#if current.includes(note)}<circle class="current" cx={x} cy={y} r="7" />{/if}
    {/each}
  </svg>
</div>

<style>
  div {
    min-width: 0;
    cursor: pointer;
  }

  svg {
    display: block;
    max-width: 100%;
    fill: var(--brass);
    pointer-events: none;
  }

  text {
    fill: var(--muted);
    font-size: 0.7rem;
    text-anchor: end;
  }

  .rule {
    stroke: var(--line);
  }

  polyline,
  .current {
    fill: none;
    stroke: var(--brass);
    stroke-width: 2;
  }

  .current {
    stroke: var(--ink);
  }

  .loss {
    stroke: var(--garnet-light);
    stroke-dasharray: 3 2;
    stroke-width: 2;
  }

  path {
    fill: var(--garnet-light);
  }
</style>
