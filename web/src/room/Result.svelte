<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { api, API } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { Ending, RoomView, Verdict } from '../api/responses.gen';
  import { copies } from '../kit';
  import type { Table } from '../kit';
  import { isSeries, placing, won } from '../season/programme';
  import Mishap from '../shell/Mishap.svelte';
  import { roomPath, route } from '../shell/route.svelte';
  import { Task } from '../shell/task.svelte';
  import Fairness from './Fairness.svelte';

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
  const ENDINGS: Record<Ending, string> = {
    played: '',
    capped: 'The match reached its limit.',
    lot: 'It stayed level, and went to lot.',
    resigned: 'By resignation.',
    ruled: 'The host gave the result.',
    forfeit: 'By forfeit, after three missed moves.',
  };

  const headline = $derived.by(() => {
    const { winners } = verdict;
    if (!winners.length) return 'Nobody wins';
    if (winners.length === 1) return table.does(winners[0], 'win');
    return winners.length > 3 ? `${winners.length} joint winners` : `${table.names(winners)} win`;
  });

  const isUnscored = $derived(verdict.ending === 'ruled' && verdict.scores.every((score) => !score));
  const BELOW_EVERY_NUMBER = -(2 ** 31);
  /** Those who share a place share a row, if their results also read the same. */
  const rows = $derived(
    verdict.ranking.flatMap((tier, at) => {
      const isLast = verdict.losers.includes(tier[0]) && verdict.ranking.flat().length > 2;
      const place = isLast ? 'Last' : verdict.ranking.slice(0, at).flat().length + 1;
      const read = (seat: number): string => `${verdict.scores[seat]} ${table.seats[seat].remark}`;
      return [...new Set(tier.map(read))].map((reading) => {
        const seats = tier.filter((seat) => read(seat) === reading);
        return { place, seats, score: verdict.scores[seats[0]], remark: table.seats[seats[0]].remark };
      });
    }),
  );

  const rematch = (token: string): Promise<void> =>
    task.run(async () => {
      const ticket = await api.rematch(connection.code, token);
      if (!keepsakes.seat(ticket.code)) keepsakes.keepSeat(ticket);
      route.go(roomPath(ticket.code));
    });
</script>

<section class="panel stack arrives" aria-label="Result">
  <div class="centred" role="status">
    <h2>{headline}</h2>
    {#if room.status === 'finished' && room.scene?.programme}
      {const programme = $derived(room.scene.programme)}
      {const place = $derived(programme.you === null ? undefined : placing(programme, programme.you))}
      {#if !isSeries(programme) && programme.champion !== null}
        <p class="display">The champion, with {won(programme.prize)}</p>
        {#if !programme.finale.length}<p>
            There was no final, so the title goes to the richest who is left.
          </p>{/if}
      {/if}
      {const legs = $derived(programme.finale.flatMap(({ winner }) => winner ?? []))}
      {#if legs.length > 1}
        {const wins = $derived(copies(legs, programme.champion))}
        <p>The {isSeries(programme) ? 'series' : 'final'} ended {wins}–{legs.length - wins}.</p>
      {/if}
      {#if place && !isSeries(programme) && programme.you !== programme.champion}<p>You came {place}.</p>{/if}
    {/if}
    {#if verdict.winners.length > 3 && table.you !== null && verdict.ranking.flat().includes(table.you)}
      <p>You are {verdict.winners.includes(table.you) ? 'one of them' : 'not among them'}.</p>
    {/if}
    {#if table.programme?.act === 'death-match' && verdict.losers.length === 1}
      <p>{table.title(verdict.losers[0])} {verdict.losers[0] === table.you ? 'are' : 'is'} eliminated.</p>
    {/if}
    <p class="muted">{ENDINGS[verdict.ending]}</p>
  </div>
  {#if room.status !== 'finished' || !room.scene?.programme}
    <ol class="plain-list">
      {#each rows as { place, seats, score, remark } (seats[0])}
        <li class={{ mine: seats.some((seat) => seat === table.you) }} data-score={score}>
          <span class="label">{place}</span>
          <span>
            <span data-names>{seats.map((seat) => table.name(seat)).join(', ')}</span>
            {#if remark}<span class="remark muted small">{remark}</span>{/if}
          </span>
          <b class="display">{isUnscored ? '' : score === BELOW_EVERY_NUMBER ? '−∞' : score}</b>
        </li>
      {/each}
    </ol>
  {/if}
  {#if room.status === 'finished' && actions}
    {const { commitment, onreplay } = $derived(actions)}
    <Mishap {task} />
    <div class="actions">
      {#if connection.token}
        {const token = $derived(connection.token)}
        <button class="primary" disabled={task.busy} onclick={() => rematch(token)}>
          {room.rematch ? 'Join rematch' : 'Rematch'}
        </button>
      {:else if room.rematch}
        <a class="button primary" href={roomPath(room.rematch)}>Watch rematch</a>
      {/if}
      <button onclick={onreplay}>Replay</button>
      <a class="button" href="{API}/rooms/{connection.code}/script" download aria-label="Download the script">
        Script
      </a>
    </div>
    <Fairness {commitment} seed={room.seed} />
  {/if}
</section>

<style>
  section {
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

  li {
    display: grid;
    grid-template-columns: 2.75rem 1fr auto;
    gap: 0.5rem;
    align-items: baseline;
    padding: 0.3rem 0.5rem;
    border-radius: 8px;
  }

  .remark {
    display: inline-block;
    font-weight: 400;
  }

  .mine {
    background: var(--raised);
    font-weight: 600;
  }
</style>
