<!-- A list that grows at the bottom, and follows its end unless the reader has scrolled back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
  let scroller: HTMLElement;
  let height = $state(0);
  let contentHeight = $state(0);
  let following = true;

  $effect(() => {
    if (height && contentHeight && following) scroller.scrollTop = scroller.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<div
  bind:this={scroller}
  bind:clientHeight={height}
  role="log"
  aria-label={title}
  tabindex="0"
  onscroll={({ currentTarget: log }) =>
    (following = log.scrollHeight - log.scrollTop - log.clientHeight < 40)}
>
  <div class="content" bind:clientHeight={contentHeight}>{@render children()}</div>
</div>

<style>
  [role='log'] {
    flex: 1 1 0;
    min-height: 2.5rem;
    overflow-y: auto;
    font-size: 0.9rem;
    scrollbar-width: thin;
  }

  .content {
    display: grid;
    gap: 0.3rem;
  }
</style>
