<!-- The season's story: who fared how in each episode, their garnets, and the schedule. -->
<script lang="ts">
  import type { Listing, Mark, Programme } from '../api/responses.gen';
  import Face from '../kit/Face.svelte';
  import { t } from '../wording';
  import Fortunes from './Fortunes.svelte';
  import { isSeries, nameOf, won } from './programme';
  import Series from './Series.svelte';
  import { episodeStory } from './story';

  let { programme, games }: { programme: Programme; games: Listing[] } = $props();
  const { names, episodes, finale, garnets } = $derived(programme);
  const SIGNS: Record<Mark, string> = {
    won: '★',
    spared: '◆',
    token: '◈',
    safe: '·',
    named: '?',
    survived: '!',
    eliminated: '✕',
    quit: '–',
  };
  const RETRIED = '*';

  /** The episode in which a player left, or one after the last. */
  const exit = (seat: number): number => {
    const at = programme.eliminated.indexOf(seat);
    return at < 0 ? episodes.length + Number(seat === programme.champion) : at;
  };
  const cast = $derived([...names.keys()].toSorted((a, b) => exit(b) - exit(a) || garnets[b] - garnets[a]));
  const shown = $derived(
    Object.entries(SIGNS).filter(([mark]) => episodes.some(({ marks }) => marks.includes(mark as Mark))),
  );
</script>

{#if isSeries(programme)}<Series {programme} {games} />{:else}
  <section class="stack" aria-label={t('season-record')}>
    <table>
      <thead>
        <tr>
          <th scope="col" class="name label">{t('episode-column')}</th>
          {#each episodes as { retries }, at (at)}<th
              scope="col"
              class={at === programme.episode ? 'now' : 'muted'}
            >
              {at + programme.first_episode}{retries ? RETRIED : ''}
            </th>{/each}
          <th scope="col" class="purse">
            <img src="/garnet.svg" alt={t('garnets-column')} width="14" height="14" />
          </th>
        </tr>
      </thead>
      <tbody>
        {#each cast as seat (seat)}
          <tr>
            <th scope="row" class={['name', { now: seat === programme.you }]}>
              <Face name={names[seat]} />
              {seat === programme.champion ? '♛ ' : ''}{names[seat]}
            </th>
            {#each episodes as { marks }, at (at)}
              {const mark = $derived(marks[seat])}
              <td class={mark}>
                {#if mark}<span role="img" aria-label={t('mark', { mark })}>{SIGNS[mark]}</span>{/if}
              </td>
            {/each}
            <td class="purse">{exit(seat) < episodes.length ? '' : garnets[seat]}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="row muted small">
      {#each shown as [mark, sign] (mark)}<span>
          <b class={['key', mark]}>{sign}</b>
          {t('mark', { mark })}
        </span>{/each}
      {#if episodes.some(({ retries }) => retries)}<span>{RETRIED} {t('retried')}</span>{/if}
    </p>
    {#if programme.champion === null}<p class="small">
        {t('prize-so-far', { bonus: programme.bonus, prize: won(programme.prize) })}
      </p>{/if}
    {#if programme.seers.length}
      <p class="small">
        <span class="label">{t('predictions')}</span>
        {programme.seers
          .toSorted((a, b) => b.points - a.points)
          .map(({ name, points }) => `${name} ${points}`)
          .join(', ')}
      </p>
    {/if}
    <div class={['stack', { aside: names.length > 8 }]}><Fortunes {programme} /></div>
    <ol class="small" start={programme.first_episode}>
      {#each episodes, at (at)}
        <li class={at === programme.episode ? 'now' : 'muted'}>
          {episodeStory(programme, at, games)}
        </li>
      {/each}
      {#if finale.length}
        <li class={programme.episode === episodes.length ? 'now' : 'muted'}>
          {t('final-games', {
            games: finale
              .filter(({ winner }) => winner !== null || programme.champion === null)
              .map(({ game, winner }) => nameOf(games, game) + (winner === null ? '' : ` (${names[winner]})`))
              .join(', '),
          })}
        </li>
      {/if}
    </ol>
  </section>
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 1px;
    font-size: 0.8rem;
    text-align: center;
    table-layout: fixed;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.15rem 0;
    border-radius: 3px;
  }

  .name {
    --size: 1.45rem;
    width: 30%;
    padding: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }

  .purse {
    width: 1.8rem;
  }

  thead th {
    font-size: 0.66rem;
    letter-spacing: -0.08em;
  }

  .now {
    color: var(--brass);
  }

  .key {
    display: inline-block;
    width: 1.3rem;
    border-radius: 3px;
    color: var(--ink);
    text-align: center;
  }

  .safe {
    background: var(--raised);
  }

  .won {
    background: var(--brass);
    color: var(--night);
  }

  .spared {
    background: #5c4a20;
  }

  .named,
  .survived {
    background: #5a2440;
  }

  .eliminated,
  .quit {
    background: var(--garnet);
  }

  li {
    margin-bottom: 0.2rem;
  }

  /* On a television the table needs the room. */
  :global(.on-stage) :is(ol, .aside) {
    display: none;
  }

  ol {
    padding-left: 1.8rem;
  }
</style>
