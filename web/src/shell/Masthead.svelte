<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';
  import LanguageSwitch from './LanguageSwitch.svelte';

  /** A page with a menu keeps the language switch there, since a phone's header has no room for both. */
  let {
    title,
    hasMenu = false,
    subtitle,
    children,
  }: { title: string; hasMenu?: boolean; subtitle?: Snippet; children?: Snippet } = $props();
</script>

<header>
  <a href="/"><img src="/garnet.svg" alt={t('home-link')} width="26" height="26" /></a>
  <div>
    <h1>{title}</h1>
    {@render subtitle?.()}
  </div>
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

  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  h1 {
    font-size: clamp(1rem, 4.4vw, 1.4rem);
  }

  /* With a subtitle, there is room for only one line of the title. */
  h1:not(:last-child) {
    padding-top: 2px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  header > :global(button) {
    padding-inline: 0.6rem;
  }
</style>
