<!-- Nobody scrolls a television, so what does not fit is shown a page at a time, with the page's number. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
  const PAGE_LASTS = 12_000;
  /** The share of a page that is new. The rest repeats the page before, so a line that its edge cut is read whole. */
  const ADVANCE = 0.85;
  /** The share of the height that a page takes. Its number has the rest. */
  const PAGE_HEIGHT = 0.95;
  let space = $state(0);
  let whole = $state(0);
  let turns = $state(0);
  const shown = $derived(whole > space ? space * PAGE_HEIGHT : space);
  const hidden = $derived(Math.max(0, whole - shown));
  const pages = $derived(shown ? 1 + Math.ceil(hidden / (shown * ADVANCE)) : 1);
  const page = $derived(turns % pages);

  $effect(() => {
    turns = 0;
    if (pages === 1) return;
    const timer = setInterval(() => turns++, PAGE_LASTS);
    return () => clearInterval(timer);
  });
</script>

<div class="paged" bind:clientHeight={space}>
  <div class="page-window" style:height="{pages > 1 ? 100 * PAGE_HEIGHT : 100}%">
    <div style:top="{-Math.min(hidden, page * shown * ADVANCE)}px" bind:offsetHeight={whole}>
      {@render children()}
    </div>
  </div>
  {#if pages > 1}<p class="muted small">{page + 1} / {pages}</p>{/if}
</div>

<style>
  .paged {
    position: relative;
    height: 100%;
  }

  .page-window {
    display: flex;
    overflow: hidden;
  }

  .page-window > div {
    position: relative;
    width: 100%;
    margin-block: auto;
    transition: top 600ms;
  }

  p {
    position: absolute;
    right: 0;
    bottom: 0;
    line-height: 1.2;
  }
</style>
