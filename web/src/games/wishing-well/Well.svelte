<!-- Two shafts of water that rise towards a line, which can itself be lowered. -->
<script lang="ts">
  import type { Table } from '../../kit';
  import { t } from '../../wording';
  import type { View, Wish } from './types.gen';

  /** `preview` is what the near player's wish would do if it were granted. */
  let { view, table, preview }: { view: View; table: Table; preview?: Wish } = $props();
  const { target, points } = $derived(view.scores);
  const height = (score: number): string => `${Math.min(100, (score / view.opening_target) * 88)}%`;
</script>

<div class="well" role="img" aria-label={t('target', { target })}>
  {#each [table.near, table.far] as seat (seat)}
    <div class="shaft">
      {#if seat === table.near && preview?.aim === 'add'}
        <div class="ghost" style:height={height(points[seat] + preview.amount)}></div>
      {/if}
      <div class={['water', { over: points[seat] > target }]} style:height={height(points[seat])}></div>
      <b class="display">{points[seat]}</b>
    </div>
  {/each}
  {#if preview?.aim === 'reduce'}<div
      class="line planned"
      style:bottom={height(target - preview.amount)}
    ></div>{/if}
  <div class="line" style:bottom={height(target)}><span class="display">{target}</span></div>
</div>

<style>
  .well {
    position: relative;
    display: flex;
    gap: 5px;
    height: calc(clamp(10rem, 36cqi, 15rem) * (var(--scale, 1) * 0.5 + 0.5));
    padding: 0 10px;
    border-bottom: 10px solid #4d4246;
    border-radius: 4px 4px 18px 18px;
    background: repeating-linear-gradient(#5d5055 0 14px, #2d2427 14px 16px);
  }

  .shaft {
    position: relative;
    flex: 1;
    background: #0a0709;
  }

  .water,
  .ghost,
  b {
    position: absolute;
    inset: auto 0 0;
  }

  .water {
    border-top: 2px solid #a5dcec;
    background: linear-gradient(#1f6580, #0f3042);
    transition: height 700ms var(--suspense);
  }

  .over {
    background: var(--garnet);
  }

  .ghost {
    border-top: 2px dashed #a5dcec;
    background: #1f658044;
  }

  b {
    padding-bottom: 0.2rem;
    font-size: clamp(1.1rem, 5cqi, 1.8rem);
    text-align: center;
  }

  .line {
    position: absolute;
    inset-inline: -4px;
    height: 0;
    border-top: 3px solid var(--brass);
    text-align: center;
    transition: bottom 700ms var(--suspense);
  }

  .planned {
    border-top: 2px dashed var(--brass);
    transition: none;
  }

  .line span {
    position: relative;
    top: -0.95rem;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--brass);
    color: var(--night);
  }
</style>
