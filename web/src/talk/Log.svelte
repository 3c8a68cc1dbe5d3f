<!-- A list that grows at the bottom, and follows its end unless the reader has scrolled back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
  let scroller: HTMLElement;
  let height = $state(0);
  let contentHeight = $state(0);
  let following = true;
  /** The browser also scrolls the list when its size changes, and that must not stop it from following. */
  let isScrolledByReader = false;
  const noteGesture = (): boolean => (isScrolledByReader = true);

  // A scroll event can arrive after the list has left the page, when `scroller` is no longer bound.
  function noteScroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    if (isAtEnd || isScrolledByReader) following = isAtEnd;
    else if (following) list.scrollTop = list.scrollHeight;
  }

  $effect(() => {
    if (!height || !contentHeight || !following) return;
    isScrolledByReader = false;
    scroller.scrollTop = scroller.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a region that scrolls must take the keyboard) -->
<div
  bind:this={scroller}
  bind:clientHeight={height}
  role="log"
  aria-label={title}
  tabindex="0"
  onscroll={noteScroll}
  onwheel={noteGesture}
  ontouchmove={noteGesture}
  onpointerdown={noteGesture}
  onkeydown={noteGesture}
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
