<!-- The frame around a lobby or a match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../api/connection.svelte';
  import { keepsakes } from '../api/keepsakes';
  import type { Listing, RoomView, Ticket } from '../api/responses.gen';
  import Masthead from '../shell/Masthead.svelte';
  import RulesDialog from '../shell/RulesDialog.svelte';
  import Lobby from './Lobby.svelte';
  import Match from './Match.svelte';
  import Menu from './Menu.svelte';
  import Sidebar from './Sidebar.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    game: Listing;
    games: Listing[];
    onseat: (ticket: Ticket) => void;
  }

  let { connection, room, game, games, onseat }: Props = $props();
  let dialog = $state<'rules' | 'menu'>();
  const close = (): void => (dialog = undefined);
  const commitment = untrack(() => keepsakes.commitment(connection.code, room.commitment));
  /** In a season, the game that is on or about to be. */
  const onNow = $derived(games.find(({ id }) => id === room.scene?.programme?.game) ?? game);
  const yourMove = $derived(room.scene?.awaited.some((seat) => seat === room.scene?.you));

  $effect(() => {
    if (!connection.refusal) return;
    const timer = setTimeout(() => (connection.refusal = ''), 6000);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{yourMove ? 'Your move · ' : ''}{game.name} · Garnet</title></svelte:head>

<div class="page">
  <Masthead title={onNow.name}>
    <button class="quiet" onclick={() => (dialog = 'rules')}>Rules</button>
    <button class="quiet" onclick={() => (dialog = 'menu')}>Menu</button>
  </Masthead>
  <div class="columns">
    <main class="stack">
      {#if room.scene}
        <Match {connection} {room} scene={room.scene} {game} {games} {commitment} />
      {:else}
        <Lobby {connection} {room} {game} {onseat} />
      {/if}
    </main>
    <Sidebar {connection} {room} />
  </div>
  <div class="notices" role="alert">
    {#if connection.offline}
      <p class="panel">You are offline. This page will catch up by itself.</p>
    {:else if connection.refusal}
      <p class="panel arrives">{connection.refusal}</p>
    {/if}
  </div>
</div>

{#if dialog === 'rules'}
  <RulesDialog game={onNow} onclose={close} />
{:else if dialog === 'menu'}
  <Menu {connection} {room} {commitment} onclose={close} />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }

  @media (min-width: 54rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 22rem;
      gap: 2rem;
    }
  }

  .notices {
    position: fixed;
    inset: 0.4rem 0.75rem auto;
    z-index: 3;
    pointer-events: none;
  }

  .notices p {
    width: fit-content;
    margin-inline: auto;
    padding: 0.5rem 1rem;
    border-color: var(--garnet-light);
    background: var(--garnet-deep);
  }
</style>
