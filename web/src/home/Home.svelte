<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import LanguageSwitch from '../shell/LanguageSwitch.svelte';
  import Level from '../shell/Level.svelte';
  import { planKey } from '../shell/repertoire.svelte';
  import { CAST, PUZZLE, roomPath, route } from '../shell/route.svelte';
  import { fits } from '../shell/seats';
  import { Rich, slot, t } from '../wording';
  import GameCard from './GameCard.svelte';
  import MyMatches from './MyMatches.svelte';
  import { isCalled } from './search';

  let { games }: { games: Listing[] } = $props();
  let search = $state('');
  let players = $state(0);
  let minutes = $state(0);
  let code = $state('');

  const SHELVES = [
    { stakes: 'death-match', title: t('duels'), about: t('duels-about') },
    { stakes: 'main-match', title: t('group-games'), about: t('group-games-about') },
    {
      stakes: 'season',
      title: t('seasons'),
      about: t('seasons-about'),
    },
  ];
  const passesFilters = (game: Listing): boolean =>
    (!players || fits(game, players)) && (!minutes || game.minutes <= minutes);
  const found = $derived(games.filter((game) => isCalled(game, search)));
  /** A host chooses the size and length of a season that they build or import, so only a search hides its card. */
  const shown = $derived(found.filter((game) => planKey(game) || passesFilters(game)));
  const shelves = $derived(
    SHELVES.map((shelf) => ({
      ...shelf,
      held: shown.filter(({ stakes }) => stakes === shelf.stakes),
    })).filter(({ held }) => held.length),
  );

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    // An installed page has no address bar, so a whole link can be pasted here.
    const link = /\/r\/\w+(#\S+)?/.exec(code)?.[0];
    route.go(link ?? roomPath(code.replace(/\W/g, '').toUpperCase()));
  }
</script>

<svelte:head><title>Garnet</title></svelte:head>

<div class="page">
  <header class="stack centred">
    <div class="language"><LanguageSwitch /></div>
    <h1><img src="/garnet.svg" alt="" width="44" height="44" />Garnet</h1>
    <p class="muted">{t('tagline')}</p>
    <nav class="row centred" aria-label={t('shelves')}>
      {#each shelves as { stakes, title } (stakes)}<a class="button" href="#{stakes}">{title}</a>{/each}
      <a class="button" href={PUZZLE}>{t('puzzle')}</a>
      <a class="button" href={CAST}>{t('cast')}</a>
    </nav>
  </header>

  <main class="stack">
    <MyMatches {games} />

    <div class="tools">
      <label class="search">
        <span class="label">{t('search')}</span><input type="search" bind:value={search} autocomplete="off" />
      </label>
      <label>
        <span class="label">{t('players')}</span>
        <select bind:value={players}>
          <option value={0}>{t('any')}</option>
          {#each { length: 15 }, at (at)}<option value={at + 2}>{at + 2}</option>{/each}
        </select>
      </label>
      <label>
        <span class="label">{t('length')}</span>
        <select bind:value={minutes}>
          <option value={0}>{t('any')}</option>
          {#each [5, 10, 20, 45] as most (most)}<option value={most}>
              {t('at-most-minutes', { most })}
            </option>{/each}
        </select>
      </label>
      <Level label={t('bots')} />
      <form onsubmit={enter}>
        <label>
          <span class="label">{t('room-code')}</span>
          <input
            bind:value={code}
            required
            autocapitalize="characters"
            autocomplete="off"
            spellcheck="false"
          />
        </label>
        <button>{t('join')}</button>
      </form>
    </div>

    {#if !found.length}
      <p class="panel muted">{t('none-found')}</p>
    {:else if shown.every(planKey) && !found.every(planKey)}
      <p class="panel muted">{t('none-fits')}</p>
    {/if}
    {#each shelves as { stakes, title, about, held } (stakes)}
      <section class="stack" id={stakes} aria-label={title}>
        <div>
          <h2>{title}</h2>
          <p class="muted">{about}</p>
        </div>
        <ul class="games plain-list">
          {#each held as game (game.id)}<li><GameCard {game} /></li>{/each}
        </ul>
      </section>
    {/each}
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
  header {
    position: relative;
    padding: clamp(2.75rem, 6vw, 3.5rem) 0 clamp(1.25rem, 4vw, 2.5rem);
  }

  .language {
    position: absolute;
    top: 0;
    right: 0;
  }

  h1 {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    font-size: clamp(2.4rem, 9vw, 3.6rem);
    letter-spacing: 0.06em;
  }

  h2 {
    color: var(--brass);
    font-size: 1.6rem;
  }

  section {
    padding-top: 0.75rem;
  }

  nav a {
    padding-inline: 0.7rem;
  }

  main {
    gap: 1.25rem;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
  }

  .tools > :global(label) {
    flex: 1 1 6rem;
  }

  .tools > .search {
    flex-basis: 14rem;
  }

  form {
    display: grid;
    flex: 1 1 14rem;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    align-items: end;
  }

  form input {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 1.25rem;
  }

  footer {
    margin-top: 2.5rem;
  }
</style>
