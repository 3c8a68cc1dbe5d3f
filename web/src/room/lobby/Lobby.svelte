<script lang="ts">
  import type { Connection } from '../../api/connection.svelte';
  import { api } from '../../api/http';
  import type { LobbyChange } from '../../api/requests.gen';
  import type { Listing, RoomView, Terms, Ticket } from '../../api/responses.gen';
  import Introduction from '../../cast/Introduction.svelte';
  import { mayHaveAliases, portraitToAskFor } from '../../cast/portraitChoice';
  import PortraitPicker from '../../cast/PortraitPicker.svelte';
  import { Desk } from '../../host/desk';
  import Dialog from '../../kit/Dialog.svelte';
  import Face from '../../kit/Face.svelte';
  import RecoveryOffer from '../../player/offer/RecoveryOffer.svelte';
  import PracticeOffer from '../../practice/PracticeOffer.svelte';

  import { sharedOrigin } from '../../shell/address.svelte';
  import Lazy from '../../shell/Lazy.svelte';
  import Level from '../../shell/Level.svelte';
  import { level } from '../../shell/level.svelte';
  import LinkShare from '../../shell/LinkShare.svelte';
  import NameForm from '../../shell/NameForm.svelte';
  import { roomPath, stagePath } from '../../shell/route.svelte';
  import { seats } from '../../shell/seats';
  import Summary from '../../shell/Summary.svelte';
  import { people, Rich, slot, t } from '../../wording';
  import People from '../people/People.svelte';
  import TermsForm from './TermsForm.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    game: Listing;
    onseat: (ticket: Ticket) => void;
  }

  let { connection, room, game, onseat }: Props = $props();
  let isPicking = $state(false);
  /** The name of the bot whose character is being read about. */
  let introduced = $state<string>();
  let removing = $state<string>();
  const variant = $derived(game.variants.find(({ id }) => id === room.terms.variant) ?? game.variants[0]);
  const owns = $derived(!!room.console || (room.you !== null && room.people[room.you].is_owner));
  const isIn = $derived(room.you !== null || !!room.console);
  const owner = $derived(room.people.find((person) => person.is_owner)?.name ?? room.hosts.at(0));
  const taken = $derived(room.people.length);
  const hasSpace = $derived(taken < seats(variant, 'most'));

  const absent = $derived(
    room.people.filter(({ bot, is_online }) => !bot && !is_online).map(({ name }) => name),
  );
  const waiting = $derived(
    room.is_rematch && absent.length
      ? t('rematch-waits', { absent: people(absent, room.people[room.you ?? -1]?.name) })
      : owns
        ? t('you-start')
        : t('owner-starts', { owner: owner ?? '' }),
  );

  const change = (change: LobbyChange): Promise<boolean> => connection.act({ type: 'lobby', change });
  const fill = (size: number): Promise<boolean> => change({ type: 'fill', seats: size, bot: level.bot });

  /** A stranger who is only removed from a listed table could sit straight down again. */
  function remove(name: string, seat: number): void {
    if (room.is_listed && room.removable.includes(seat)) removing = name;
    else void change({ type: 'remove', name });
  }

  const parts = $derived([...new Set(room.people.flatMap(({ part }) => part ?? []))]);

  /** A part goes with a seat, and a seat changes places only with its neighbour. */
  async function takePart(wanted: string): Promise<void> {
    const { people: seated, you } = room;
    if (you === null) return;
    const first = seated.findIndex(({ part }) => part === wanted);
    const last = seated.findLastIndex(({ part }) => part === wanted);
    const promoted =
      first > you ? seated.slice(you + 1, first + 1) : seated.slice(last, you).map(() => seated[you]);
    for (const { name } of promoted) if (!(await change({ type: 'promote', name }))) return;
  }

  const join = (name: string): Promise<void> =>
    api.join(connection.code, { name, portrait: portraitToAskFor(room) }).then(onseat);

  /** Terms with a word list are too long for the socket. */
  function setTerms(terms: Terms): void {
    if (JSON.stringify(terms).length < 1000) return void change({ type: 'terms', terms });
    api.setTerms(connection.code, connection.token ?? '', terms).catch((error: Error) => {
      connection.refusal = error.message;
    });
  }
</script>

{#if !isIn}
  <section class="panel stack">
    <h2>{hasSpace ? (owner ? t('owner-invites', { owner }) : t('room-invites')) : t('full')}</h2>
    {#if room.seeks_opponent}<p>{t('starts-at-once')}</p>{/if}
    {#if hasSpace}
      <NameForm action={t('take-seat')} onname={join} mayBeAlias={mayHaveAliases(room)} />
    {/if}
    <p class="muted small">{t('watch-help')}</p>
  </section>
{/if}

{#if room.you !== null}<PracticeOffer {game} />{/if}

<div class="halves">
  {#if isIn}
    <section class="panel stack">
      <h2 class="centred">
        <Rich text={t('room', { code: slot('code') })}>
          {#snippet code()}<span class="code">{connection.code}</span>{/snippet}
        </Rich>
      </h2>
      <LinkShare link={sharedOrigin() + roomPath(connection.code)} label={t('invitation-link')} />
      {#if owns}
        <label class="tick">
          <input type="checkbox" bind:checked={() => room.is_listed, (on) => change({ type: 'list', on })} />
          <span>{t('list')}<br /><span class="muted small">{t('list-help')}</span></span>
        </label>
      {:else if room.is_listed}
        <p class="muted small centred">{t('is-listed')}</p>
      {/if}
      <a class="button quiet" href={stagePath(connection.code)} target="_blank">{t('stage-link')}</a>
    </section>
  {/if}

  <section class="panel stack">
    <h2>{t('seats')}</h2>
    <ol class="plain-list">
      {#each room.people as { name, bot, character, is_online, part }, seat (name)}
        {const notes = $derived([
          seat === room.you && t('you'),
          room.console?.cast[seat].real_name,
          bot
            ? t('bot', { bot })
            : room.console?.cast[seat].is_claimed === false
              ? t('invited')
              : !is_online && t('absent'),
          variant.roles.length > 1 && part && t('part', { part }),
        ])}
        <li>
          {#if seat === room.you}
            <button
              class="bare portrait"
              aria-label={t('change-portrait')}
              onclick={() => (isPicking = true)}
            >
              <Face {name} /><span class="pencil" aria-hidden="true">✎</span>
            </button>
          {:else if character}
            <button
              class="bare portrait"
              aria-label={t('about-character', { name })}
              onclick={() => (introduced = name)}
            >
              <Face {name} />
            </button>
          {:else}
            <span class="portrait"><Face {name} /></span>
          {/if}
          <span class="who">
            <b>{name}</b> <span class="muted small">{notes.filter(Boolean).join(' · ')}</span>
          </span>
          {#if owns && seat > 0 && variant.roles.length > 1}
            <button
              class="quiet"
              aria-label={t('promote', { name })}
              onclick={() => change({ type: 'promote', name })}
            >
              ↑
            </button>
          {/if}
          {#if room.console && seat === room.you}
            <button class="quiet small" onclick={() => change({ type: 'remove', name })}>
              {t('give-up-seat')}
            </button>
          {:else if owns !== (seat === room.you)}
            <button class="quiet" aria-label={t('remove', { name })} onclick={() => remove(name, seat)}>
              ✕
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#if owns && room.you !== null && parts.length > 1}
      <label>
        {t('play-as')}
        <select
          value={room.people[room.you].part}
          onchange={({ currentTarget }) => takePart(currentTarget.value)}
        >
          {#each parts as part (part)}<option value={part}>{t('part', { part })}</option>{/each}
        </select>
      </label>
    {/if}
    {#if owns && hasSpace}
      <Level label={t('next-bot')} />
      <div class="actions">
        <button onclick={() => fill(taken + 1)}>{t('add-bot')}</button>
        {#if seats(variant, 'usual') > taken + 1}
          <button onclick={() => fill(seats(variant, 'usual'))}>
            {t('fill', { seats: seats(variant, 'usual') })}
          </button>
        {/if}
      </div>
    {/if}
    <p class="muted" role="status">
      {room.problem ?? waiting}
    </p>
    {#if owns}
      <button
        class={{ primary: !room.is_rematch }}
        disabled={room.problem !== null}
        onclick={() => change({ type: 'start' })}
      >
        {t('start')}
      </button>
    {/if}
  </section>
</div>

{#if room.console}
  {const desk = $derived(new Desk(connection, room, room.console))}
  <Lazy load={() => import('../../host/Casting.svelte')} props={{ desk, title: game.name }} />
{/if}

{#if isIn && game.stakes === 'season'}<RecoveryOffer />{/if}

<section class="panel stack">
  <h2>{t('how-to-play')}</h2>
  <Summary game={{ ...game, summary: room.summary }} />
</section>

<TermsForm {room} {game} {variant} onchange={owns ? setTerms : undefined} />

{#if isPicking}
  <Dialog title={t('portrait')} onclose={() => (isPicking = false)}>
    <PortraitPicker {connection} {room} />
  </Dialog>
{:else if removing}
  <Dialog title={t('remove', { name: removing })} onclose={() => (removing = undefined)}>
    <People {connection} {room} toRemove={removing} onanswer={() => (removing = undefined)} />
  </Dialog>
{:else if introduced}
  <Dialog title={introduced} onclose={() => (introduced = undefined)}>
    <Introduction name={introduced} />
  </Dialog>
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem;
  }

  .code {
    color: var(--brass);
    font-family: ui-monospace, monospace;
    letter-spacing: 0.15em;
  }

  li {
    display: flex;
    align-items: center;
    min-height: 45px;
    border-bottom: 1px solid var(--line);
  }

  .portrait {
    --size: 38px;
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    margin-right: 0.5rem;
  }

  .pencil {
    position: absolute;
    right: -2px;
    bottom: 1px;
    width: 1.1rem;
    border-radius: 50%;
    background: var(--brass);
    color: var(--night);
    font-size: 0.75rem;
    line-height: 1.1rem;
  }

  .who {
    flex: 1;
  }
</style>
