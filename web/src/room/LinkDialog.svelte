<!--
  Asks before an invitation or a personal link is claimed. Nothing is claimed without a tap, since a chat app
  opens links in a browser of its own, whose storage the player may never find again.
-->
<script lang="ts">
  import { api } from '../api/http';
  import type { Ticket } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { list } from '../kit/words';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { lookUpSeat, workingSeats, type WorkingSeat } from '../shell/workingSeats';
  import { claimWithNewToken, tokenDrawnFor, type SeatLink } from './seatLink';

  interface Props {
    code: string;
    link: SeatLink;
    /** The token with which the page is connected. */
    token?: string;
    onclaimed: (ticket: Ticket) => void;
    onclose: () => void;
  }

  let { code, link, token, onclaimed, onclose }: Props = $props();
  const task = new Task();

  interface Seats {
    /** This browser's seats in the room, with the one in use first. */
    held: WorkingSeat[];
    /** The seat that a personal link opens, unless the link is spent. */
    offered?: WorkingSeat;
    /** The one of `held` that this same link gave. */
    claimed?: WorkingSeat;
  }

  let seats = $state.raw<Seats>();

  async function lookUp(): Promise<void> {
    const working = await workingSeats(code);
    const held = working.toSorted((a, b) => Number(b.token === token) - Number(a.token === token));
    const claimed = held.find((seat) => seat.token === tokenDrawnFor(code, link));
    // Players come back to a room by the link that first brought them.
    if (claimed && claimed === held[0]) return onclaimed(claimed);
    const offered = link.kind === 'seat' ? await lookUpSeat({ code, token: link.secret }) : undefined;
    seats = { held, offered, claimed };
  }
  void task.run(lookUp);

  /** A browser that has a place already sends its own token: the server lets only a host add a seat to theirs. */
  function accept(own?: WorkingSeat): Promise<void> {
    const claim = (token: string): Promise<Ticket> => api.claim(code, { invitation: link.secret, token });
    return task.run(async () =>
      onclaimed(await (own ? claim(own.token) : claimWithNewToken(code, link, claim))),
    );
  }

  function move(): Promise<void> {
    const transfer = (token: string): Promise<Ticket> => api.transfer(code, link.secret, { token });
    return task.run(async () => onclaimed(await claimWithNewToken(code, link, transfer)));
  }

  const names = (held: WorkingSeat[]): string => list(held.map(({ name }) => name));
</script>

{#snippet chatAppAdvice()}
  <p class="muted small">
    Did this open inside a chat app? Choose its <b>Open in browser</b> first. A seat stays in the browser that takes
    it.
  </p>
{/snippet}

{#if !seats}
  {#if task.error}
    <Dialog title="The link could not be checked" {onclose}>
      <Mishap {task} />
      <button class="primary" onclick={() => task.run(lookUp)}>Try again</button>
    </Dialog>
  {/if}
{:else}
  {const { held, offered, claimed } = $derived(seats)}
  {const own = $derived(held.at(0))}
  {#if own && claimed}
    <Dialog title="Switch to {claimed.name}?" {onclose}>
      <p>You are here as {own.name}, and this link is for {claimed.name}. This browser keeps both seats.</p>
      <button class="primary" onclick={onclose}>Stay as {own.name}</button>
      <button onclick={() => onclaimed(claimed)}>Switch to {claimed.name}</button>
    </Dialog>
  {:else if link.kind === 'invite'}
    <Dialog title={link.invited ? `An invitation for ${link.invited}` : 'You are invited'} {onclose}>
      {#if own && own.room.you !== null}
        <p>
          You already have a seat here, as {own.name}. Anyone else must open their invitation on their own
          device.
        </p>
        <button class="primary" onclick={onclose}>Stay as {own.name}</button>
      {:else}
        <p>
          {own
            ? 'You host this room. While you also have a seat, you are not shown its secrets.'
            : 'A place has been kept for you. This link works once, so open it on the device that you will use.'}
        </p>
        {#if !own}{@render chatAppAdvice()}{/if}
        <Mishap {task} />
        <button class="primary" disabled={task.busy} onclick={() => accept(own)}>Take my place</button>
      {/if}
    </Dialog>
  {:else if !offered}
    <Dialog title="This link opens no seat" {onclose}>
      <p>A personal link works once. Make a new one from the Menu, on the device that has the seat.</p>
    </Dialog>
  {:else if held.some((seat) => seat.token === offered.token)}
    <Dialog title="That seat is already here" {onclose}>
      <p>
        This browser holds {offered.name}'s seat. To move it, open the link on another device or in another
        browser.
      </p>
    </Dialog>
  {:else if own}
    <Dialog title="Move {offered.name}'s seat here?" {onclose}>
      <p>You are here as <b>{names(held)}</b>, and this link is for <b>{offered.name}</b>.</p>
      <p>
        If you move it, {offered.name}'s other device can only watch, and everyone is told. This browser keeps
        {own.name}'s seat too, and the Menu switches between them.
      </p>
      <Mishap {task} />
      <button class="primary" onclick={onclose}>Stay as {own.name}</button>
      <button disabled={task.busy} onclick={move}>Move {offered.name}'s seat here</button>
    </Dialog>
  {:else}
    <Dialog title="Move your seat here?" {onclose}>
      <p>
        This device will take over as <b>{offered.name}</b>, and the other one will only be able to watch.
        Everyone is told.
      </p>
      {@render chatAppAdvice()}
      <Mishap {task} />
      <button class="primary" disabled={task.busy} onclick={move}>Move my seat</button>
    </Dialog>
  {/if}
{/if}
