<script lang="ts">
  import { sign, Tile } from '../../kit';
  import { NUMBERS } from './constants.gen';

  let { tiles }: { tiles: string[] } = $props();
</script>

<span>
  {#each tiles as tile, at (at)}<Tile tone={NUMBERS[tile] === null ? 'black' : 'white'} label={sign(tile)}>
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
