<!-- The end of a season: its podium, the prize, and who stood out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Crown from '~icons/game-icons/crown';
  import type { Programme, Record as Said } from '../api/responses.gen';
  import { givers, leaders } from '../deals/tallies';
  import { copies, Person, type Table } from '../kit';
  import { allOf, t } from '../wording';
  import { isSeries, placing, won } from './programme';

  interface Props {
    /** Its seats are the season's. */
    table: Table;
    programme: Programme;
    ranking: number[];
    records: Said[];
    /** Whether the headline says what decided the season. One from the first release does not. */
    hasCause: boolean;
    /** The headline. */
    children: Snippet;
  }

  let { table, programme, ranking, records, hasCause, children }: Props = $props();
  const { names, champion, you, episodes, finale } = $derived(programme);
  const legs = $derived(finale.flatMap(({ winner }) => winner ?? []));
  const wins = $derived(copies(legs, champion));
  const place = $derived(you === null || you === champion ? undefined : placing(programme, you));

  const honours = $derived(
    [
      { title: t('most-wins'), tally: episodes.flatMap(({ winners }) => winners.map((seat) => names[seat])) },
      {
        title: t('most-escapes'),
        tally: episodes.flatMap(({ marks }) => names.filter((_, seat) => marks[seat] === 'survived')),
      },
      { title: t('most-promises-kept'), tally: givers(records, 'kept') },
      { title: t('most-betrayals'), tally: givers(records, 'broken') },
      {
        title: t('prediction-points'),
        tally: programme.seers.flatMap(({ name, points }) => Array<string>(points).fill(name)),
      },
    ]
      .map(({ title, tally }) => ({ title, ...leaders(tally) }))
      .filter(({ names, amount }) => names.length === 1 || (names.length === 2 && amount > 1)),
  );
  const GEMS = 14;
</script>

<div class="shower" aria-hidden="true">
  {#each { length: GEMS }, at (at)}
    <img src="/garnet.svg" alt="" style:left="{(at * 37) % 96}%" style:animation-delay="{at * 190}ms" />
  {/each}
</div>
<ol class="podium plain-list" aria-label={t('podium')}>
  {#each ranking.slice(0, 3) as seat, at (seat)}
    <li class="arrives" style:order={[1, 0, 2][at]} style:animation-delay="{(2 - at) * 450}ms">
      {#if !at}<span class="crown"><Crown /></span>{/if}
      <Person {table} {seat} isStill />
      <b class="display step" style:height="{2.9 - at * 0.7}rem">
        {isSeries(programme) ? t('series-wins', { n: copies(legs, seat) }) : at + 1}
      </b>
    </li>
  {/each}
</ol>
<div class="centred" role="status">
  {@render children()}
  {#if !isSeries(programme)}
    <p class="display">{t('champion', { prize: won(programme.prize) })}</p>
    {#if !finale.length && !hasCause}<p>{t('no-final')}</p>{/if}
  {/if}
  {#if legs.length > 1 && !hasCause}
    <p>{t('final-score', { isSeries: isSeries(programme), wins, losses: legs.length - wins })}</p>
  {/if}
  {#if place && !isSeries(programme)}<p>{t('you-came', { place })}</p>{/if}
</div>
{#if honours.length && !isSeries(programme)}
  <dl aria-label={t('honours')}>
    {#each honours as { title, names, amount }, at (at)}
      <div>
        <dt class="label">{title}</dt>
        <dd><b>{allOf(names)}</b> <span class="display">{amount}</span></dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  .shower {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  img {
    position: absolute;
    top: -2rem;
    width: 1.2rem;
    animation: fall 2.6s ease-in 2;
  }

  @keyframes fall {
    to {
      opacity: 0;
      transform: translateY(20rem) rotate(300deg);
    }
  }

  .podium {
    --size: 3rem;
    display: flex;
    gap: 3px;
    align-items: end;
    justify-content: center;
  }

  li {
    display: grid;
    flex: 0 1 6.2rem;
    justify-items: center;
  }

  li:first-child {
    --size: 4.2rem;
    --tint: var(--brass-deep);
  }

  .crown {
    color: var(--brass);
    font-size: 2rem;
    line-height: 1;
  }

  .step {
    width: 100%;
    margin-top: 0.2rem;
    border-top: 3px solid var(--brass);
    background: linear-gradient(var(--garnet-deep), transparent);
    color: var(--brass);
    font-size: 1.15rem;
    text-align: center;
  }

  dl,
  dd {
    margin: 0;
  }

  dl {
    width: min(100%, 26rem);
    margin-inline: auto;
  }

  dl > div {
    display: flex;
    gap: 0.6rem;
    align-items: baseline;
    justify-content: space-between;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }

  dt {
    flex: none;
  }

  dd {
    text-align: right;
  }

  dd span {
    margin-left: 0.3rem;
    color: var(--brass);
  }
</style>
