<!-- A career game by game, and with each character. -->
<script lang="ts">
  import type { Career, CharacterView, Listing, RatingPool } from '../api/responses.gen';
  import { asPeople, loadCharacters } from '../cast/characters';
  import Face from '../kit/Face.svelte';
  import { sharePeople } from '../kit/people';
  import { ladderPath } from '../shell/route.svelte';
  import { t } from '../wording';

  const POOLS: RatingPool[] = ['people', 'bots'];

  let { career, games }: { career: Career; games: Listing[] } = $props();
  let characters = $state.raw<CharacterView[]>([]);
  const met = $derived(
    career.characters.flatMap((tally) => {
      const character = characters.find(({ id }) => id === tally.id);
      return character ? { ...tally, name: character.name } : [];
    }),
  );

  sharePeople(() => ({ people: asPeople(characters) }));
  // The rest of the career is worth showing without them.
  loadCharacters().then(
    (all) => (characters = all),
    () => undefined,
  );

  function shownRating(game: string, pool: RatingPool): string {
    const found = career.ratings.find((rating) => rating.game === game && rating.pool === pool);
    if (!found) return '–';
    return found.is_provisional ? `${found.rating}?` : String(found.rating);
  }
</script>

{#if career.games.length}
  <section class="panel stack" aria-labelledby="by-game">
    <h2 id="by-game">{t('by-game')}</h2>
    <table>
      <thead class="small muted">
        <tr>
          <th scope="col">{t('game')}</th>
          <th scope="col">{t('wins')}</th>
          {#each POOLS as pool (pool)}<th scope="col">{t('rating', { pool })}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each career.games as { id, played, won } (id)}
          {const climbed = $derived(career.ladders.find(({ game }) => game === id)?.climbed)}
          <tr>
            <th scope="row">
              {games.find((game) => game.id === id)?.name ?? id}
              {#if climbed}<a class="small" href={ladderPath(id)}>{t('climbed', { climbed })}</a>{/if}
            </th>
            <td>{won}<span class="muted">/{played}</span></td>
            {#each POOLS as pool (pool)}<td>{shownRating(id, pool)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if career.ratings.some(({ is_provisional }) => is_provisional)}
      <p class="muted small">{t('provisional')}</p>
    {/if}
  </section>
{:else}
  <p class="muted centred">{t('no-matches')}</p>
{/if}

{#if met.length}
  <section class="panel stack" aria-labelledby="with-cast">
    <h2 id="with-cast">{t('with-cast')}</h2>
    <ul class="plain-list">
      {#each met as { id, name, played, won, kept, broken, kept_to_them, broken_to_them } (id)}
        <li>
          <Face {name} mood={broken > kept ? 'wary' : kept > broken ? 'warm' : 'neutral'} />
          <p class="small">
            <b class="display">{name}</b>
            <span>{t('finished-above', { player: career.name || t('nameless'), won, played })}</span>
            {#if kept_to_them + broken_to_them}
              <span class="muted">
                {t('their-promises', { name, kept: kept_to_them, broken: broken_to_them })}
              </span>
            {/if}
            {#if kept + broken}<span class="muted">{t('promises-to-them', { name, kept, broken })}</span>{/if}
          </p>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.4rem 0 0.4rem 0.6rem;
    font-weight: 400;
    overflow-wrap: normal;
    text-align: end;
    vertical-align: baseline;
  }

  th:first-child {
    padding-left: 0;
    text-align: start;
  }

  thead th {
    line-height: 1.15;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    font-weight: 600;
  }

  th a {
    display: block;
    width: fit-content;
    padding-block: 0.15rem;
    font-weight: 400;
  }

  ul {
    --size: 3.25rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: 0.9rem;
  }

  li {
    display: flex;
    gap: 0.7rem;
  }

  li p {
    display: grid;
    align-content: center;
  }

  b {
    font-size: 1.05rem;
  }
</style>
