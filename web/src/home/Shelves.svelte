<!-- Every game, by kind, with a search and filters. -->
<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import Level from '../shell/Level.svelte';
  import { planKey } from '../shell/repertoire.svelte';
  import { fits } from '../shell/seats';
  import { t } from '../wording';
  import GameCard from './GameCard.svelte';
  import { search } from './search';
  import { FIRST_BLUFF, FIRST_DUEL, FIRST_GROUP_GAME } from './suggestions';

  let { games }: { games: Listing[] } = $props();
  let typed = $state('');
  let players = $state(0);
  let minutes = $state(0);

  const SHELVES = [
    { id: 'suggested', title: t('suggested'), about: t('suggested-about') },
    { id: 'death-match', title: t('duels'), about: t('duels-about') },
    { id: 'main-match', title: t('group-games'), about: t('group-games-about') },
    { id: 'season', title: t('seasons'), about: t('seasons-about') },
  ];
  const REASONS: Partial<Record<string, string>> = {
    [FIRST_DUEL]: t('why-first-duel'),
    [FIRST_BLUFF]: t('why-first-bluff'),
    [FIRST_GROUP_GAME]: t('why-first-group-game'),
  };
  const isNarrowed = $derived(!!(typed || players || minutes));
  const shelfOf = ({ id, stakes }: Listing): string => (REASONS[id] && !isNarrowed ? 'suggested' : stakes);
  const passesFilters = (game: Listing): boolean =>
    (!players || fits(game, players)) && (!minutes || game.minutes <= minutes);
  const found = $derived(search(games, typed));
  /** A host chooses the size and length of a season that they build or import, so only a search hides its card. */
  const shown = $derived(found.filter((game) => planKey(game) || passesFilters(game)));
  const shelves = $derived(
    SHELVES.map((shelf) => ({ ...shelf, held: shown.filter((game) => shelfOf(game) === shelf.id) })).filter(
      ({ held }) => held.length,
    ),
  );
</script>

<div class="stack" id="games">
  <div class="row heading">
    <h2>{t('all-games', { n: games.filter(({ stakes }) => stakes !== 'season').length })}</h2>
    <nav class="row" aria-label={t('shelves')}>
      {#each shelves.filter(({ id }) => id !== 'suggested') as { id, title } (id)}
        <a class="button quiet" href="#{id}">{title}</a>
      {/each}
    </nav>
  </div>

  <div class="tools">
    <label class="search">
      <span class="label">{t('search')}</span>
      <input type="search" bind:value={typed} placeholder={t('search-hint')} autocomplete="off" />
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
  </div>

  <div role="status">
    {#if !found.length}
      <p class="panel muted">{t('none-found')}</p>
    {:else if shown.every(planKey) && !found.every(planKey)}
      <p class="panel muted">{t('none-fits')}</p>
    {/if}
  </div>
  {#each shelves as { id, title, about, held } (id)}
    <section class="stack" {id} aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p class="muted">{about}</p>
      </div>
      <ul class="plain-list">
        {#each held as game (game.id)}<li><GameCard {game} reason={REASONS[game.id]} /></li>{/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  /* The search box stays where it is when few games are left under it. */
  #games {
    min-height: 90vh;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }

  .heading {
    gap: 0 1rem;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.75rem;
  }

  h3 {
    color: var(--brass);
    font-size: 1.4rem;
  }

  nav {
    gap: 0 1rem;
  }

  nav a {
    padding-inline: 0;
  }

  section {
    padding-bottom: 1.25rem;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.75rem;
  }

  .tools > :global(label) {
    flex: 1 1 6rem;
  }

  .tools > .search {
    flex: 3 1 18rem;
  }

  ::placeholder {
    color: var(--muted);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: clamp(0.75rem, 2vw, 1.25rem);
  }
</style>
