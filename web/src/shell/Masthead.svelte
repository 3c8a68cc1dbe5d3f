<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<header>
  <a href="/"><img src="/garnet.svg" alt="Garnet: all games" width="26" height="26" /></a>
  <h1>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    min-height: 3.25rem;
    margin-inline: -0.5rem;
  }

  a {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
  }

  h1 {
    flex: 1;
    font-size: clamp(1rem, 4.4vw, 1.4rem);
  }

  header > :global(button) {
    padding-inline: 0.6rem;
  }
</style>
