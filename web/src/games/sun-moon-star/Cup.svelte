<!-- A cup, which rises off what is under it once that is known. Set --size for its width. -->
<script lang="ts">
  import Sign from './Sign.svelte';
  import type { Symbol as Hidden } from './types.gen';

  let { symbol }: { symbol: Hidden | null } = $props();
</script>

<span class="cup">
  {#if symbol}<Sign {symbol} />{/if}
  <svg class={{ lifted: symbol }} viewBox="0 0 40 40" aria-hidden="true">
    <path d="M11 4h18l6 31H5z" /><path d="M3 35h34v3H3z" />
  </svg>
</span>

<style>
  .cup {
    position: relative;
    display: grid;
    place-items: end center;
    width: var(--size);
    height: var(--size);
    font-size: calc(var(--size) * 0.66);
    line-height: 1;
  }

  svg {
    position: absolute;
    inset: 0;
    fill: var(--garnet);
    stroke: var(--brass);
  }

  .lifted {
    opacity: 0;
    animation: lift 500ms calc(var(--suspense) - 250ms) backwards;
  }

  @keyframes lift {
    from {
      opacity: 1;
    }

    to {
      translate: 0 -60%;
    }
  }
</style>
