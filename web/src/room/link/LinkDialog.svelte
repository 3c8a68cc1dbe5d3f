<!--
  Asks before an invitation or a personal link is claimed. Nothing is claimed without a tap, since a chat app
  opens links in a browser of its own, whose storage the player may never find again.
-->
<script lang="ts">
  import { api } from '../../api/http';
  import type { Ticket } from '../../api/responses.gen';
  import Dialog from '../../kit/Dialog.svelte';

  import Mishap from '../../shell/Mishap.svelte';
  import { Task } from '../../shell/task.svelte';
  import { lookUpSeat, workingSeats, type WorkingSeat } from '../../shell/workingSeats';
  import { claimWithNewToken, tokenDrawnFor, type SeatLink } from '../seatLink';
  import { allOf, Rich, slot, t } from '../../wording';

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

  const names = (held: WorkingSeat[]): string => allOf(held.map(({ name }) => name));
</script>

{#snippet chatAppAdvice()}
  <p class="muted small">
    <Rich text={t('chat-app-advice', { command: slot('command') })}>
      {#snippet command()}<b>{t('open-in-browser')}</b>{/snippet}
    </Rich>
  </p>
{/snippet}

{#if !seats}
  {#if task.error}
    <Dialog title={t('unchecked')} {onclose}>
      <Mishap {task} />
      <button class="primary" onclick={() => task.run(lookUp)}>{t('try-again')}</button>
    </Dialog>
  {/if}
{:else}
  {const { held, offered, claimed } = $derived(seats)}
  {const own = $derived(held.at(0))}
  {#if own && claimed}
    <Dialog title={t('switch-title', { name: claimed.name })} {onclose}>
      <p>{t('switch-help', { own: own.name, other: claimed.name })}</p>
      <button class="primary" onclick={onclose}>{t('stay-as', { name: own.name })}</button>
      <button onclick={() => onclaimed(claimed)}>{t('switch-to', { name: claimed.name })}</button>
    </Dialog>
  {:else if link.kind === 'invite'}
    <Dialog title={link.invited ? t('invitation-for', { name: link.invited }) : t('invited')} {onclose}>
      {#if own && own.room.you !== null}
        <p>
          {t('already-seated', { name: own.name })}
        </p>
        <button class="primary" onclick={onclose}>{t('stay-as', { name: own.name })}</button>
      {:else}
        <p>
          {own ? t('host-takes-seat') : t('place-kept')}
        </p>
        {#if !own}{@render chatAppAdvice()}{/if}
        <Mishap {task} />
        <button class="primary" disabled={task.busy} onclick={() => accept(own)}>{t('accept')}</button>
      {/if}
    </Dialog>
  {:else if !offered}
    <Dialog title={t('spent')} {onclose}>
      <p>{t('spent-help')}</p>
    </Dialog>
  {:else if held.some((seat) => seat.name === offered.name)}
    <Dialog title={t('already-here')} {onclose}>
      <p>
        {t('already-here-help', { name: offered.name })}
      </p>
    </Dialog>
  {:else if own}
    <Dialog title={t('move-other-title', { name: offered.name })} {onclose}>
      <p>
        <Rich text={t('link-is-for', { here: slot('here'), other: slot('other') })}>
          {#snippet here()}<b>{names(held)}</b>{/snippet}{#snippet other()}<b>{offered.name}</b>{/snippet}
        </Rich>
      </p>
      <p>
        {t('move-other-help', { other: offered.name, own: own.name })}
      </p>
      <Mishap {task} />
      <button class="primary" onclick={onclose}>{t('stay-as', { name: own.name })}</button>
      <button disabled={task.busy} onclick={move}>{t('move-other', { name: offered.name })}</button>
    </Dialog>
  {:else}
    <Dialog title={t('move-title')} {onclose}>
      <p>
        <Rich text={t('move-help', { name: slot('name') })}>
          {#snippet name()}<b>{offered.name}</b>{/snippet}
        </Rich>
      </p>
      {@render chatAppAdvice()}
      <Mishap {task} />
      <button class="primary" disabled={task.busy} onclick={move}>{t('move')}</button>
    </Dialog>
  {/if}
{/if}
