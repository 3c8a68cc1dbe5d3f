<!-- One face of a die. Its pips sit on a four-by-four grid, which is a hint. Set --size for its width. -->
<script lang="ts">
  import { PAINTS } from './makes';
  import type { Make } from './types.gen';

  let { pips, make = 'standard' }: { pips: number; make?: Make } = $props();
  const CELLS = [5, 10, 6, 9, 1, 14, 2, 13, 4, 11, 7, 8];
</script>

<svg viewBox="-0.4 -0.4 4.8 4.8" style:background={PAINTS[make]} role="img" aria-label={String(pips)}>
  {#each CELLS.slice(0, pips) as cell (cell)}
    <circle cx={(cell % 4) + 0.5} cy={Math.floor(cell / 4) + 0.5} r="0.38" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--size, 2rem);
    border-radius: 18%;
    box-shadow: 0 1px 3px #000a;
    fill: #2a1a1e;
  }
</style>
