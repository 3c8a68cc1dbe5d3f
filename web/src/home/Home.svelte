<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../api/http';
  import { player } from '../api/player.svelte';
  import type { ListedTable, Listing } from '../api/responses.gen';
  import LanguageSwitch from '../shell/LanguageSwitch.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import { ME, PUZZLE } from '../shell/route.svelte';
  import { Rich, slot, t } from '../wording';
  import Lineup from './Lineup.svelte';
  import MyMatches from './MyMatches.svelte';
  import Shelves from './Shelves.svelte';
  import WaysToPlay from './WaysToPlay.svelte';

  let { games }: { games: Listing[] } = $props();
  const TABLES_EVERY = 8000;
  let tables = $state.raw<ListedTable[]>([]);

  /** After a failure the last list stays, until the next try. */
  async function fetchTables(): Promise<void> {
    if (!document.hidden) tables = await api.tables().catch(() => tables);
  }

  onMount(() => {
    void fetchTables();
    const timer = setInterval(fetchTables, TABLES_EVERY);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>Garnet</title></svelte:head>

<div class="lights"></div>
<div class="page">
  <header class="stack centred">
    <div class="row links">
      <a class="button quiet" href="#games">{t('find-game')}</a>
      <a class="button quiet" href={PUZZLE}>{t('puzzle')}</a>
      <a class="button quiet" href={ME}>{t('my-page')}</a>
      <LanguageSwitch />
    </div>
    <h1><img src="/garnet.svg" alt="" width="44" height="44" />Garnet</h1>
    <p>{t('tagline')}</p>
    <Lineup />
  </header>

  <main class="stack">
    <MyMatches {games} />
    {#if player.view?.needs_recovery}
      <Lazy load={() => import('../player/offer/RecoveryOffer.svelte')} props={{}} />
    {/if}
    <WaysToPlay {games} waiting={tables.filter(({ seeks_opponent }) => seeks_opponent).length} />
    {#if tables.length}
      <Lazy load={() => import('./tables/Tables.svelte')} props={{ games, tables }} />
    {/if}
    <Shelves {games} />
  </main>

  <footer class="muted small centred">
    <Rich text={t('footer', { icons: slot('icons'), credits: slot('credits'), licences: slot('licences') })}>
      {#snippet icons()}<a href="https://game-icons.net" rel="noreferrer">game-icons.net</a>{/snippet}
      {#snippet credits()}<a href="/credits.txt" target="_blank">{t('credits')}</a>{/snippet}
      {#snippet licences()}<a href="/licences.txt" target="_blank">{t('licences')}</a>{/snippet}
    </Rich>
  </footer>
</div>

<style>
  /* Two spotlights that cross on the cast, before a curtain. */
  .lights {
    position: absolute;
    top: 0;
    z-index: -1;
    width: 100%;
    height: clamp(19rem, 40vw, 27rem);
    background:
      linear-gradient(transparent 55%, var(--night)),
      conic-gradient(
        at calc(50% - 17rem) -6rem,
        transparent 124deg,
        #dcb76530 134deg 146deg,
        transparent 156deg
      ),
      conic-gradient(
        at calc(50% + 17rem) -6rem,
        transparent 204deg,
        #dcb76530 214deg 226deg,
        transparent 236deg
      ),
      radial-gradient(ellipse at 50% 30%, transparent, var(--night) 80%),
      repeating-linear-gradient(90deg, #2a0812, #4d0f22 1.4rem, #2a0812 2.8rem);
  }

  header {
    gap: clamp(0.25rem, 1vw, 0.75rem);
    padding-bottom: clamp(0.75rem, 2vw, 1.5rem);
  }

  .links {
    flex-wrap: nowrap;
    gap: 0 clamp(0.6rem, 3vw, 1rem);
    white-space: nowrap;
  }

  .links > a {
    padding-inline: 0;
    font-size: clamp(0.85rem, 3.8vw, 1rem);
  }

  .links > :global(select) {
    margin-left: auto;
  }

  h1 {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    font-size: clamp(2.4rem, 9vw, 4.25rem);
    letter-spacing: 0.08em;
    text-shadow: 0 0 0.6em var(--garnet);
  }

  h1 img {
    width: 0.9em;
    height: 0.9em;
  }

  header p {
    margin-bottom: 0.4rem;
    font-size: clamp(1rem, 2vw, 1.25rem);
  }

  main {
    gap: 1.25rem;
  }

  footer {
    margin-top: 1.5rem;
  }
</style>
