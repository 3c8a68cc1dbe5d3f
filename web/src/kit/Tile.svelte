<!-- A thick square tile. Set --size for its width. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Without one, it is an empty place for a tile. */
    tone?: 'black' | 'white' | 'grey';
    label: string;
    children?: Snippet;
  }

  let { tone, label, children }: Props = $props();
</script>

<span class="tile display {tone ?? 'empty'}" role="img" aria-label={label}>{@render children?.()}</span>

<style>
  .tile {
    --edge: calc(var(--size, 3rem) * 0.07);
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size, 3rem);
    aspect-ratio: 1;
    margin-bottom: var(--edge);
    border: 1px solid var(--rim);
    border-radius: 16%;
    box-shadow: 0 var(--edge) 0 var(--side);
    font-size: calc(var(--size, 3rem) * 0.56);
    line-height: 1;
    vertical-align: middle;
  }

  .black {
    --rim: #85797e;
    --side: #3d363a;
    background: linear-gradient(150deg, #26232a, #070608);
    color: var(--ivory);
  }

  .white {
    --rim: #fff;
    --side: #a79c88;
    background: linear-gradient(150deg, #fffdf7, var(--ivory));
    color: var(--night);
  }

  .grey {
    --rim: #b4b4b8;
    --side: #515155;
    background: #8b8b91;
    color: var(--night);
  }

  .empty {
    border: 1px dashed var(--brass-deep);
    box-shadow: none;
  }
</style>
