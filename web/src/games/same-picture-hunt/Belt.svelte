<!-- The stretch of a belt around its token, over a gauge of the whole. -->
<script lang="ts">
  import { t } from '../../wording';
  import Figure from './Figure.svelte';
  import type { Track } from './types.gen';

  let { belt, owner, isMoving }: { belt: Track; owner: string; isMoving: boolean } = $props();

  const label = $derived.by(() => {
    const [tile, tiles] = [belt.token, belt.tiles.length];
    if (!belt.target) return t('belt', { owner, tile, tiles });
    return t('belt-with-target', { owner, tile, tiles, symbol: t('symbol', { symbol: belt.target }) });
  });
</script>

<div class={['belt', { isMoving }]} role="img" aria-label={label}>
  <div class="window">
    {#each belt.tiles as symbol, at (belt.slid + at)}
      <span
        class={['tile', { behind: at < belt.token, target: at === belt.token }]}
        style:--place={at - belt.token}
      >
        <Figure {symbol} />
      </span>
    {/each}
    <span class="tile flag" style:--place={belt.tiles.length - belt.token}></span>
    <span class="token"></span>
  </div>
  <div class="gauge">
    {#each belt.tiles, at (at)}<i class={{ covered: at < belt.token }}></i>{/each}
  </div>
</div>

<style>
  .belt {
    --size: clamp(2.1rem, 7cqi, 3rem);
    --pitch: calc(var(--size) * 1.2);
    display: grid;
    gap: 3px;
  }

  .window {
    position: relative;
    height: calc(var(--size) * 1.45);
    overflow: hidden;
    border: 2px solid var(--line);
    border-radius: 2rem;
    background: repeating-linear-gradient(90deg, #151113 0 10px, #1e181b 10px 12px);
  }

  .isMoving .window {
    border-color: var(--brass-deep);
  }

  .tile,
  .token {
    position: absolute;
    top: 50%;
    left: calc(42% + var(--place) * var(--pitch));
    display: flex;
    translate: -50% -50%;
    transition:
      left 400ms var(--suspense),
      opacity 400ms var(--suspense),
      scale 400ms var(--suspense);
  }

  .behind {
    opacity: 0.25;
  }

  .target {
    filter: drop-shadow(0 0 5px var(--brass));
    scale: 1.18;
  }

  .token {
    --place: -1;
    width: calc(var(--size) * 0.8);
    aspect-ratio: 1;
    border: 3px solid var(--ivory);
    border-radius: 50%;
    background: var(--garnet);
    box-shadow: 0 3px 6px #000;
  }

  .flag {
    width: calc(var(--size) * 0.5);
    height: 100%;
    background: repeating-conic-gradient(#fff 0 25%, #000 0 50%) 0 0 / 12px 12px;
  }

  .gauge {
    display: flex;
    gap: 2px;
    padding-inline: 1rem;
  }

  i {
    flex: 1;
    height: 4px;
    background: var(--line);
    transition: background 200ms var(--suspense);
  }

  .covered {
    background: var(--brass);
  }
</style>
