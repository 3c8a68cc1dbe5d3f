<script lang="ts">
  import { sign, Tile } from '../../kit';

  let { tiles }: { tiles: string[] } = $props();
</script>

<span>
  {#each tiles as tile, at (at)}<Tile tone={Number(tile) ? 'white' : 'black'} label={sign(tile)}>
      {sign(tile)}
    </Tile>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: calc(var(--size) * 0.08);
    justify-content: center;
  }
</style>
