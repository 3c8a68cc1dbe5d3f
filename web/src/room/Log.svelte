<!-- A list that grows at the bottom, and follows its end unless the reader has scrolled back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    length: number;
    empty: string;
    tall?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, length, empty, tall = false, children, footer }: Props = $props();
  let scroller: HTMLElement;
  let following = true;

  $effect(() => {
    if (length && following) scroller.scrollTop = scroller.scrollHeight;
  });
</script>

<section class="panel stack">
  <h2>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
  <div
    class={{ tall }}
    bind:this={scroller}
    role="log"
    aria-label={title}
    tabindex="0"
    onscroll={() => (following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40)}
  >
    {#if length}{@render children()}{:else}<p class="muted">{empty}</p>{/if}
  </div>
  {@render footer?.()}
</section>

<style>
  section {
    gap: 0.5rem;
  }

  h2 {
    font-size: 1rem;
  }

  div {
    display: grid;
    gap: 0.3rem;
    align-content: start;
    max-height: 11rem;
    overflow-y: auto;
    font-size: 0.9rem;
  }

  @media (min-width: 54rem) {
    div {
      height: 28dvh;
      max-height: none;
    }

    .tall {
      height: 66dvh;
    }
  }
</style>
