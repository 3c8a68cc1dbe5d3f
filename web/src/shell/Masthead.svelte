<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';
  import LanguageSwitch from './LanguageSwitch.svelte';

  /** A page with a menu keeps the language switch there, since a phone's header has no room for both. */
  let {
    title,
    hasMenu = false,
    children,
  }: { title: string; hasMenu?: boolean; children?: Snippet } = $props();
</script>

<header>
  <a href="/"><img src="/garnet.svg" alt={t('home-link')} width="26" height="26" /></a>
  <h1>{title}</h1>
  {@render children?.()}
  {#if !hasMenu}<LanguageSwitch />{/if}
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
