<script lang="ts">
  import type { Connection } from '../../api/connection.svelte';
  import { api } from '../../api/http';
  import { API } from '../../api/request';
  import type { Ending, RoomView, Verdict } from '../../api/responses.gen';
  import type { Table } from '../../kit';
  import CareerNote from '../../player/offer/CareerNote.svelte';
  import Crowning from '../../season/Crowning.svelte';
  import ShareButton from '../../share/ShareButton.svelte';
  import Mishap from '../../shell/Mishap.svelte';
  import { roomPath, route, storyPath } from '../../shell/route.svelte';
  import { Task } from '../../shell/task.svelte';
  import Fairness from '../Fairness.svelte';
  import { t } from '../../wording';
  import NextGame from './NextGame.svelte';
  import { placeOf } from './places';
  import Ranking from './Ranking.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    table: Table;
    verdict: Verdict;
    /** A stage has none. */
    actions?: { commitment: string; onreplay: () => void };
  }

  let { connection, room, table, verdict, actions }: Props = $props();
  const task = new Task();
  let isChoosing = $state(false);
  const people = $derived(room.people.filter(({ bot }) => !bot).length);
  /** All that the first release stored of how a match ended. */
  const endings: Record<Ending, string> = $derived({
    played: '',
    capped: t('ending-capped'),
    lot: t('ending-lot'),
    resigned: t('ending-resigned'),
    ruled: t('ending-ruled'),
    // By the day a missed check-in forfeits too, and the verdict does not say which it was. The feed does.
    forfeit:
      room.terms.tempo === 'daily'
        ? t('ending-absent', { seats: table.who(verdict.losers) })
        : t('ending-forfeit'),
  });

  const { winners, losers, cause } = $derived(verdict);
  const ranked = $derived(verdict.ranking.flat());
  /** In a duel it is plain who the two are, but in a crowd those who could not win have to be named. */
  const guests = $derived(ranked.length > 2 ? table.everyone.filter((seat) => !ranked.includes(seat)) : []);
  const isTied = $derived(winners.length === ranked.length);
  const isFinished = $derived(room.status === 'finished');
  const headline = $derived.by(() => {
    if (!winners.length) return t('nobody-wins');
    if (winners.length === 1) return t('wins', { seats: table.who(winners) });
    // Where guests play too, the competitors can all win without having tied with everyone.
    if (isTied && table.seats.length === ranked.length) return t('all-tie');
    return winners.length > 3
      ? t('joint-winners', { n: winners.length })
      : t('wins', { seats: table.who(winners) });
  });
  /** The viewer's own result, where the headline leaves it out. */
  const own = $derived.by(() => {
    if (table.you === null || !ranked.includes(table.you) || isTied || ranked.length < 3) return undefined;
    if (winners.includes(table.you)) return winners.length > 3 ? t('among-winners') : undefined;
    if (losers.includes(table.you)) return losers.length > 1 ? t('came-joint-last') : t('came-last');
    const place = placeOf(verdict, table.you);
    const sharing = ranked.filter((seat) => placeOf(verdict, seat) === place).length;
    return t('came', { place, sharing, of: ranked.length });
  });
  /** A row far down the list is out of sight, so its reason is given here too. */
  const ownReason = $derived(
    cause && table.you !== null && ranked.indexOf(table.you) > 2 ? table.seats[table.you].remark : '',
  );
  /** The wins in a run of rematches, this one's too. */
  const tally = $derived(
    isFinished && room.people.some(({ wins }) => wins)
      ? room.people
          .map(({ name, wins }, seat) => ({ name, wins: wins + Number(!isTied && winners.includes(seat)) }))
          .filter(({ wins }, seat) => wins || (ranked.length === 2 && ranked.includes(seat)))
          .toSorted((a, b) => b.wins - a.wins)
      : [],
  );

  const rematch = (game?: string): Promise<void> =>
    task.run(async () => {
      isChoosing = false;
      const ticket = await api.rematch(connection.code, connection.token ?? '', game);
      route.go(roomPath(ticket.code));
    });
</script>

{#snippet title()}
  <h2>{headline}</h2>
  {#if cause}<p class="cause" data-cause>{cause}</p>{/if}
{/snippet}

{#snippet list()}
  <div class={{ long: ranked.length > 4 }}><Ranking {table} {verdict} isOnStage={!actions} /></div>
{/snippet}

<section class="panel stack arrives" aria-label={t('result')}>
  {#if isFinished && table.programme && table.programme.champion !== null}
    {const records = $derived(room.scene?.deals?.records ?? [])}
    <Crowning {table} programme={table.programme} ranking={ranked} {records} hasCause={Boolean(cause)}>
      {@render title()}
    </Crowning>
    {#if cause && actions}{@render list()}{/if}
  {:else}
    <div class="centred" role="status">
      {@render title()}
      {#if own}<p class="own">{own} <span class="muted">{ownReason}</span></p>{/if}
      {#if table.programme?.act === 'death-match' && losers.length === 1}
        <p>{t('eliminated', { seat: table.who(losers) })}</p>
      {/if}
      {#if !cause}<p class="muted">{endings[verdict.ending]}</p>{/if}
    </div>
    {@render list()}
    {#if guests.length}<p class="centred small muted">{t('not-ranked', { seats: table.who(guests) })}</p>{/if}
  {/if}
  {#if tally.length}
    <p class="centred small">
      <span class="label">{t('tally')}</span>
      {tally.map(({ name, wins }) => `${name} ${wins}`).join(' · ')}
    </p>
  {/if}
  {#if isFinished && actions}
    {const { commitment, onreplay } = $derived(actions)}
    <Mishap {task} />
    <p class="centred next" role="status">{room.rematch ? t('next-match-waiting') : ''}</p>
    <div class="actions">
      {#if connection.token}
        <button class="primary" disabled={task.busy} onclick={() => rematch()}>
          {room.rematch ? t('join-next') : t('rematch')}
        </button>
      {:else if room.rematch}
        <a class="button primary" href={roomPath(room.rematch)}>{t('watch-next')}</a>
      {/if}
      {#if table.programme?.episodes.length}
        <a class="button" href={storyPath(connection.code)}>{t('story')}</a>
      {/if}
      <button onclick={onreplay}>{t('replay')}</button>
      <ShareButton {room} {table} {verdict} />
      {#if people < 2 || !connection.token || (room.hosts.length && !room.console)}
        <a class="button" href="/">{t('all-games')}</a>
      {:else if !room.rematch}
        <button disabled={task.busy} onclick={() => (isChoosing = true)}>{t('another-game')}</button>
      {/if}
    </div>
    <!-- It comes a moment late, so above the buttons it would move them. -->
    {#if connection.token}<CareerNote code={connection.code} token={connection.token} />{/if}
    {#if isChoosing && !room.rematch}
      <NextGame games={table.games} {people} onpick={rematch} onclose={() => (isChoosing = false)} />
    {/if}
    <div class="small proofs">
      <Fairness {commitment} seed={room.seed} />
      <a href="{API}/rooms/{connection.code}/script" download aria-label={t('download-script')}>
        {t('script')}
      </a>
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    padding-bottom: 0.4rem;
    border-color: var(--brass-deep);
    background: radial-gradient(24rem 9rem at 50% 0, #57132699, transparent) var(--panel);
  }

  h2 {
    color: var(--brass);
    font-size: 2rem;
  }

  h2::first-letter {
    text-transform: uppercase;
  }

  .cause {
    max-width: 34rem;
    margin-inline: auto;
    text-wrap: balance;
  }

  .own {
    max-width: 34rem;
    margin: 0.4rem auto 0;
  }

  /* A long ranking would push the buttons out of sight, so it follows them. */
  .long,
  .proofs {
    order: 1;
  }

  .next {
    color: var(--brass);
  }

  .next:empty {
    position: absolute;
  }

  .actions {
    flex-wrap: wrap;
  }

  .proofs {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
  }

  .proofs a,
  .proofs :global(summary) {
    padding-block: 0.4rem;
    color: var(--muted);
  }
</style>
