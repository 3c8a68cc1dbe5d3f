<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { api, API } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { Ending, RoomView, Verdict } from '../api/responses.gen';
  import type { Table } from '../kit';
  import { roomPath, route } from '../shell/route.svelte';
  import { Task } from '../shell/task.svelte';
  import Fairness from './Fairness.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    table: Table;
    verdict: Verdict;
    commitment: string;
    onreplay: () => void;
  }

  let { connection, room, table, verdict, commitment, onreplay }: Props = $props();
  const task = new Task();
  const ENDINGS: Record<Ending, string> = {
    played: '',
    capped: 'The match reached its limit.',
    lot: 'It stayed level, and went to lot.',
    resigned: 'By resignation.',
    forfeit: 'By forfeit, after three missed moves.',
  };

  const headline = $derived.by(() => {
    const { winners } = verdict;
    if (!winners.length) return 'Nobody wins';
    if (winners.length === 1) return table.does(winners[0], 'win');
    return winners.length > 3 ? `${winners.length} joint winners` : `${table.names(winners)} win`;
  });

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
    <p class="muted">{ENDINGS[verdict.ending]}</p>
  </div>
  <ol class="plain-list">
    {#each verdict.ranking as tier, at (at)}
      <li class={{ mine: tier.some((seat) => seat === table.you) }}>
        <span class="label">
          {verdict.losers.includes(tier[0]) && table.seats.length > 2
            ? 'Last'
            : verdict.ranking.slice(0, at).flat().length + 1}
        </span>
        <span>{tier.map((seat) => table.name(seat)).join(', ')}</span>
        <b class="display">{verdict.scores[tier[0]]}</b>
      </li>
    {/each}
  </ol>
  {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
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

  .mine {
    background: var(--raised);
    font-weight: 600;
  }
</style>
