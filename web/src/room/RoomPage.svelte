<!-- Decides which seat, if any, this browser holds in a room, and connects with it. -->
<script lang="ts">
  import { Connection } from '../api/connection.svelte';
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import { randomHex } from '../api/random';
  import type { Listing, Ticket } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import Failure from '../shell/Failure.svelte';
  import Loading from '../shell/Loading.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Repertoire } from '../shell/repertoire.svelte';
  import { Task } from '../shell/task.svelte';
  import Room from './Room.svelte';

  let { code, games }: { code: string; games: Listing[] } = $props();
  let token = $derived(keepsakes.seat(code)?.token);
  let connection = $state.raw<Connection>();
  let unseated = $state(false);
  let personalToken = $state<string>();
  let invitation = $state<string>();
  let invited = $state<string>();
  const task = new Task();
  let nextToken = $state(randomHex(32));

  $effect(() => {
    const opened = new Connection(code, token);
    connection = opened;
    // A malformed code is refused before there is a socket to say so on.
    api.room(code).catch((error) => error.status === 404 && (opened.ended = error));
    return () => opened.close();
  });

  $effect(() => {
    if (connection?.ended?.status !== 401 || !connection.token) return;
    keepsakes.dropSeat(code, connection.token);
    token = keepsakes.seat(code)?.token;
    unseated = !token;
  });

  /** A personal link carries its token after the #, which browsers never send to a server. */
  function readLink(): void {
    const [, kind, found] = /^#(seat|invite)=(\w+)/.exec(location.hash) ?? [];
    if (!found) return;
    invited = new URLSearchParams(location.hash).get('for')?.slice(0, 40);
    history.replaceState(null, '', location.pathname);
    if (kind === 'invite') invitation = found;
    else if (found !== keepsakes.seat(code)?.token) personalToken = found;
  }
  readLink();

  function sit(ticket: Ticket): void {
    keepsakes.keepSeat(ticket);
    nextToken = randomHex(32);
    [token, personalToken, invitation, unseated] = [ticket.token, undefined, undefined, false];
  }

  const repertoire = new Repertoire(() => ({ code, games, room: connection?.room }));
  const game = $derived(repertoire.find(connection?.room?.game));
</script>

<svelte:window onhashchange={readLink} />

{#if connection?.ended && connection.ended.status !== 401}
  <Failure reason={connection.ended.message} retry={connection.ended.status !== 404} />
{:else if connection?.room && game}
  <Room {connection} room={connection.room} {game} games={repertoire.games} onseat={sit} />
{:else if connection?.offline}
  <Failure reason="The server cannot be reached. This page will keep trying." />
{:else}
  <Loading />
{/if}

{#if invitation}
  {const claim = $derived({ invitation, token: token ?? nextToken })}
  <Dialog
    title={invited ? `An invitation for ${invited}` : 'You are invited'}
    onclose={() => (invitation = undefined)}
  >
    <p>
      {connection?.room?.console
        ? 'You host this room. If you take the seat yourself, you will never be shown its secrets.'
        : 'A place has been kept for you. This link works once, so open it on the device that you will use.'}
    </p>
    <Mishap {task} />
    <button
      class="primary"
      disabled={task.busy}
      onclick={() => task.run(() => api.claim(code, claim).then(sit))}
    >
      Take my place
    </button>
  </Dialog>
{:else if personalToken}
  {const offered = $derived(personalToken)}
  <Dialog title="Move your seat here?" onclose={() => (personalToken = undefined)}>
    <p>
      This device will take over the seat, and the other one will only be able to watch. Everyone is told.
    </p>
    {#if task.error}<p class="error" role="alert">{task.error} A personal link works once.</p>{/if}
    <button
      class="primary"
      disabled={task.busy}
      onclick={() => task.run(() => api.transfer(code, offered, { token: nextToken }).then(sit))}
    >
      Move my seat
    </button>
  </Dialog>
{:else if unseated}
  <Dialog title="You are now watching" onclose={() => (unseated = false)}>
    <p>Your seat was moved to another device, given up in the lobby, or handed on by a host.</p>
  </Dialog>
{/if}
