<!-- A piece, drawn in a square of side 10 around the origin. Mirrors are the bright edges. -->
<script lang="ts">
  import type { Piece } from './types.gen';

  let { piece }: { piece: Piece } = $props();
  const QUARTERS = { north: 0, east: 1, south: 2, west: 3 };
</script>

<g
  class={piece.owner ? 'second' : 'first'}
  transform="rotate({piece.kind === 'king' ? 0 : 90 * QUARTERS[piece.facing]})"
>
  {#if piece.kind === 'laser'}
    <path d="M-1-4.6h2v3h-2z" /><circle r="3" /><circle class="lens" r="1" />
  {:else if piece.kind === 'king'}
    <path d="M-3.6 3.2-4-2.6-1.8-.4 0-3.8l1.8 3.4L4-2.6l-.4 5.8z" />
  {:else if piece.kind === 'square'}
    <path d="M-3.6-3.4h7.2v7h-7.2z" /><path class="mirror" d="M-3.8-3.4h7.6" />
  {:else if piece.kind === 'triangle'}
    <path d="M-3.8-3.8v7.6h7.6z" /><path class="mirror" d="M-3.8-3.8l7.6 7.6" />
  {:else}
    <circle cx="-3.2" cy="-3.2" r="1.3" /><circle cx="3.2" cy="3.2" r="1.3" /><path
      class="mirror window"
      d="M-2.3-2.3l4.6 4.6"
    />
  {/if}
</g>

<style>
  .first {
    fill: var(--brass);
  }

  /* Hollow, so that the sides differ by more than colour. */
  .second {
    fill: #16283f;
    stroke: #6db3ff;
    stroke-linejoin: round;
    stroke-width: 0.55;
  }

  .mirror {
    stroke: #fff;
    stroke-linecap: round;
    stroke-width: 1.1;
  }

  .window {
    stroke-dasharray: 1.3 0.5;
    stroke-linecap: butt;
  }

  .lens {
    fill: #ff4d6d;
    stroke: none;
  }
</style>
