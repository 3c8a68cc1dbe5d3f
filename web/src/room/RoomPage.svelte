<!-- Decides which seat, if any, this tab has in a room, and connects with it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Connection } from '../api/connection.svelte';
  import { keepSeat, markAccepted, markRefused, seatInUse } from '../api/heldSeats';
  import { api } from '../api/http';
  import { player } from '../api/player.svelte';
  import type { Listing, Ticket } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';

  import Failure from '../shell/Failure.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import Loading from '../shell/Loading.svelte';
  import { Repertoire } from '../shell/repertoire.svelte';
  import { workingSeats, type WorkingSeat } from '../shell/workingSeats';
  import { allOf, t } from '../wording';

  import Room from './Room.svelte';
  import { linkInAddress, removeLinkFromAddress } from './seatLink';

  let { code, games }: { code: string; games: Listing[] } = $props();
  let token = $derived(seatInUse(code)?.token);
  let connection = $state.raw<Connection>();
  let link = $state.raw(linkInAddress());
  /** Whether the player is still to be told that their seat has gone. */
  let isUnseated = $state(false);
  /** This browser's other seats in the room, while the player is asked which to use. */
  let others = $state.raw<WorkingSeat[]>([]);
  const isConnected = $derived(!!connection?.room && !connection.ended);

  $effect(() => {
    const opened = new Connection(code, token);
    connection = opened;
    // A malformed code is refused before there is a socket to say so on.
    api.room(code).catch((error) => error.status === 404 && (opened.ended = error));
    return () => opened.close();
  });

  $effect(() => {
    if (isConnected && connection?.token) markAccepted({ code: connection.code, token: connection.token });
  });

  $effect(() => {
    if (connection?.ended?.status !== 401 || !connection.token) return;
    const isNews = markRefused({ code: connection.code, token: connection.token });
    isUnseated = isNews || !!connection.room;
    token = undefined;
    void offerOtherSeats(connection.token);
  });

  async function offerOtherSeats(exceptToken: string): Promise<void> {
    const asked = token;
    // If the server cannot be reached now, the Menu offers them later.
    const found = await workingSeats(code, exceptToken).catch(() => []);
    if (token === asked) others = found;
  }

  function closeQuestion(): void {
    isUnseated = false;
    others = [];
  }

  function sit(ticket: Ticket): void {
    keepSeat(ticket);
    token = ticket.token;
    closeQuestion();
  }

  function sitByJoining(ticket: Ticket): void {
    sit(ticket);
    void offerOtherSeats(ticket.token);
  }

  function sitByLink(ticket: Ticket): void {
    sit(ticket);
    removeLinkFromAddress();
    link = undefined;
  }

  /** A tab that only watches takes up the seat that another tab has taken, and so does not offer a second one. */
  function followOtherTab(): void {
    const seat = seatInUse(code);
    if (!token && !isUnseated && !others.length && seat && !seat.doubt) token = seat.token;
  }

  // The player may have a seat here that another of their devices took.
  onMount(() => {
    if (!token && player.view) void player.refresh(code).then(followOtherTab);
  });

  const repertoire = new Repertoire(() => ({ code, games, room: connection?.room }));
  const game = $derived(repertoire.find(connection?.room?.game));
  const me = $derived(connection?.room?.people[connection.room.you ?? -1]?.name);
</script>

<svelte:window onhashchange={() => (link = linkInAddress())} onstorage={followOtherTab} />

{#if connection?.ended && connection.ended.status !== 401}
  <Failure reason={connection.ended.message} retry={connection.ended.status !== 404 || !!token} />
{:else if connection?.room && game}
  <Room
    {connection}
    room={connection.room}
    {game}
    games={repertoire.games}
    onseat={sitByJoining}
    onswitch={sit}
  />
{:else if connection?.offline}
  <Failure reason={t('retrying')} />
{:else}
  <Loading />
{/if}

{#if link}
  {#if isConnected}
    {#key link}<Lazy
        load={() => import('./link/LinkDialog.svelte')}
        props={{ code, link, token, onclaimed: sitByLink, onclose: () => (link = undefined) }}
      />{/key}
  {/if}
{:else if isUnseated || others.length}
  <Dialog title={token ? t('which-seat') : t('unseated')} onclose={closeQuestion}>
    {#if !token}
      <p>{t('unseated-why')}</p>
    {/if}
    {#if others.length}
      <p>{t('other-seats', { names: allOf(others.map(({ name }) => name)) })}</p>
      {#if me}<button class="primary" onclick={closeQuestion}>{t('stay-as', { name: me })}</button>{/if}
      {#each others as seat (seat.token)}
        <button onclick={() => sit(seat)}>{t('switch-to', { name: seat.name })}</button>
      {/each}
    {/if}
  </Dialog>
{/if}
