<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import Level from '../shell/Level.svelte';
  import { planKey } from '../shell/repertoire.svelte';
  import { PUZZLE, roomPath, route } from '../shell/route.svelte';
  import { fits } from '../shell/seats';
  import GameCard from './GameCard.svelte';
  import MyMatches from './MyMatches.svelte';

  let { games }: { games: Listing[] } = $props();
  let players = $state(0);
  let minutes = $state(0);
  let code = $state('');

  const SHELVES = [
    { stakes: 'death-match', title: 'Duels', about: 'The death matches: you against one rival.' },
    { stakes: 'main-match', title: 'Group games', about: 'The Main Matches. Bots fill any empty seats.' },
    {
      stakes: 'season',
      title: 'Seasons',
      about: 'Many games, with garnets and grudges carried between them.',
    },
  ];
  const passesFilters = (game: Listing): boolean =>
    (!players || fits(game, players)) && (!minutes || game.minutes <= minutes);
  /** A host chooses the size and length of a season that they build or import, so no filter hides its card. */
  const shown = $derived(games.filter((game) => planKey(game) || passesFilters(game)));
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
    <h1><img src="/garnet.svg" alt="" width="44" height="44" />Garnet</h1>
    <p class="muted">The games of The Genius, with a referee. Invite a friend by link, or take on a bot.</p>
    <nav class="row centred" aria-label="Kinds of game">
      {#each shelves as { stakes, title } (stakes)}<a class="button" href="#{stakes}">{title}</a>{/each}
      <a class="button" href={PUZZLE}>Daily puzzle</a>
    </nav>
  </header>

  <main class="stack">
    <MyMatches {games} />

    <div class="tools">
      <label>
        <span class="label">Players</span>
        <select bind:value={players}>
          <option value={0}>Any</option>
          {#each { length: 15 }, at (at)}<option value={at + 2}>{at + 2}</option>{/each}
        </select>
      </label>
      <label>
        <span class="label">Length</span>
        <select bind:value={minutes}>
          <option value={0}>Any</option>
          {#each [5, 10, 20, 45] as most (most)}<option value={most}>≤ {most} min</option>{/each}
        </select>
      </label>
      <Level label="Bots" />
      <form onsubmit={enter}>
        <label>
          <span class="label">Have a room code?</span>
          <input
            bind:value={code}
            required
            autocapitalize="characters"
            autocomplete="off"
            spellcheck="false"
          />
        </label>
        <button>Join</button>
      </form>
    </div>

    {#if shown.every(planKey)}
      <p class="panel muted">No game fits both. Try a longer length, or another number of players.</p>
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
    An unofficial fan project, not connected with the show or its makers. Set in Cinzel, by Natanael Gama.
    Pictures use Google's Noto Emoji (Apache 2.0), and icons by Lorc, Delapouite and others from <a
      href="https://game-icons.net"
      rel="noreferrer"
    >
      game-icons.net
    </a>
    (CC BY 3.0). See the <a href="/credits.txt" target="_blank">credits</a> and the
    <a href="/licences.txt" target="_blank">scripts' licences</a>.
  </footer>
</div>

<style>
  header {
    padding: clamp(1.5rem, 6vw, 3.5rem) 0 clamp(1.25rem, 4vw, 2.5rem);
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
