<!-- A list that grows at the bottom, and follows its end unless the reader has scrolled back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    title,
    length,
    empty,
    children,
  }: { title: string; length: number; empty: string; children: Snippet } = $props();
  let scroller: HTMLElement;
  let height = $state(0);
  let following = true;

  $effect(() => {
    if (length && height && following) scroller.scrollTop = scroller.scrollHeight;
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
  {#if length}{@render children()}{:else}<p class="muted">{empty}</p>{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1 1 0;
    gap: 0.3rem;
    align-content: start;
    min-height: 2.5rem;
    overflow-y: auto;
    font-size: 0.9rem;
  }
</style>
