<!-- Lays its content out at one width, in rem, and scales that to fill the space that it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { width = 40, children }: { width?: number; children: Snippet } = $props();
  const space = $state({ width: 0, height: 0 });
  const content = $state({ width: 1, height: 1 });
  const fit = $derived(Math.min(space.width / content.width, space.height / Math.max(1, content.height)));
  /** It follows in steps, so that a line that comes and goes does not make the board pulse. */
  let scale = $state(0);

  $effect(() => {
    if (fit < scale || fit > scale * 1.2) scale = fit * 0.97;
  });
</script>

<div class="space" bind:clientWidth={space.width} bind:clientHeight={space.height}>
  <div
    class="content on-stage"
    style:width="{width}rem"
    style:scale
    bind:offsetWidth={content.width}
    bind:offsetHeight={content.height}
  >
    {@render children()}
  </div>
</div>

<style>
  .space {
    position: relative;
    height: 100%;
    overflow: hidden;
  }

  .content {
    position: absolute;
    top: 50%;
    left: 50%;
    font-size: 1rem;
    translate: -50% -50%;
  }
</style>
