<!-- The frame around a lobby or a match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Connection } from '../api/connection.svelte';
  import { keepsakes } from '../api/keepsakes';
  import type { Listing, RoomView, Ticket } from '../api/responses.gen';
  import Since from '../alerts/Since.svelte';
  import { sharePeople } from '../kit/people';
  import { shareRefusal } from '../kit/refusal';
  import PracticeHost from '../practice/PracticeHost.svelte';
  import { keepAwake } from '../shell/awake';
  import Lazy from '../shell/Lazy.svelte';
  import Masthead from '../shell/Masthead.svelte';
  import RulesDialog from '../shell/RulesDialog.svelte';
  import { playAlong, preference } from '../sound/speaker.svelte';
  import { Rooms } from '../talk/rooms.svelte';
  import { t } from '../wording';
  import Dock from './Dock.svelte';
  import Match from './Match.svelte';
  import Menu from './Menu.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    game: Listing;
    games: Listing[];
    /** Takes the seat that was just joined. */
    onseat: (ticket: Ticket) => void;
    /** Takes another of the seats that this browser holds in the room. */
    onswitch: (ticket: Ticket) => void;
  }

  let { connection, room, game, games, onseat, onswitch }: Props = $props();
  let dialog = $state<'rules' | 'menu'>();
  const close = (): void => (dialog = undefined);
  const commitment = untrack(() => keepsakes.commitment(connection.code, room.commitment));
  /** In a season, the game that is on or about to be. */
  const onNow = $derived(games.find(({ id }) => id === room.scene?.programme?.game) ?? game);
  const yourMove = $derived(!!room.scene?.awaited.some((seat) => seat === room.scene?.you));
  const hasFloor = $derived(!!room.scene?.prompt?.house.some(({ verb }) => verb === 'ready'));

  playAlong(
    () => connection,
    () => preference.amount,
  );

  /** A match by the day has hours between its moves, so a phone may sleep through it. */
  const isInLiveMatch = $derived(room.status === 'playing' && room.you !== null && !room.scene?.day);
  $effect(() => (isInLiveMatch ? keepAwake() : undefined));

  shareRefusal(() => connection.refusal);
  sharePeople(() => room);

  const rooms = $derived(new Rooms(connection));

  /** Two players talk in the hall, and keep the board in sight meanwhile. */
  const isCrowd = $derived(room.people.length > 2);
  const isTalkTall = $derived(rooms.isOpen && !rooms.isShort && isCrowd && !!room.scene);
  const status = $derived(room.status);

  // A match's start and its result come before the talk.
  $effect(() => {
    if (status) untrack(() => rooms.makeWay());
  });

  /** A tap on another player's face opens the conversation with them, unless it has a meaning there already. */
  function talkToFace({ target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('button, a, label, summary, input, select, dialog'))
      return;
    const name = target.closest<HTMLElement>('[data-person]')?.dataset.person;
    const isOther = name !== rooms.me && room.people.some((person) => person.name === name);
    if (!name || !rooms.me || !isOther) return;
    rooms.show(isCrowd ? rooms.keyWith(name) : room.channels.find(({ kind }) => kind === 'hall')?.name);
  }

  let stage: HTMLElement;
  /** Changes when something else takes the stage. */
  const act = $derived(`${room.status} ${room.scene?.stage} ${room.scene?.verdict === null}`);

  $effect(() => {
    if (act) stage.scrollTo(0, 0);
  });

  $effect(() => {
    if (!connection.refusal) return;
    const timer = setTimeout(() => (connection.refusal = ''), 6000);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{yourMove ? `${t('your-move')} · ` : ''}{game.name} · Garnet</title></svelte:head>

<!-- The keyboard reaches the same conversations through the talk's own list of faces. -->
<div
  class={['room', { talking: isTalkTall, sharing: rooms.isOpen && rooms.isShort, seated: rooms.me }]}
  {@attach (frame) => on(frame, 'click', talkToFace)}
>
  <div class="offline" role="alert">
    {#if connection.offline}<p class="small centred">{t('offline')}</p>{/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
  <div class="stage" tabindex="0" bind:this={stage}>
    <Masthead title={onNow.name} hasMenu>
      {#snippet subtitle()}
        {#if room.scene?.programme && status !== 'finished'}
          <Lazy
            load={() => import('../season/SeasonButton.svelte')}
            props={{ programme: room.scene.programme, games }}
          />
        {/if}
      {/snippet}
      <button class="quiet" onclick={() => (dialog = 'rules')}>{t('rules')}</button>
      <button class="quiet" onclick={() => (dialog = 'menu')}>{t('menu')}</button>
    </Masthead>

    <main class={['stack', { playing: status === 'playing' }]}>
      {#if room.scene && room.you !== null}<Since {connection} {room} isWanted={yourMove || hasFloor} />{/if}
      {#if room.scene}
        <Match {connection} {rooms} {room} scene={room.scene} {game} {onNow} {games} {commitment} />
      {:else if room.seeks_opponent && room.you === 0}
        <Lazy load={() => import('./lobby/Seeking.svelte')} props={{ connection, room, game }} />
      {:else}
        <Lazy load={() => import('./lobby/Lobby.svelte')} props={{ connection, room, game, onseat }} />
      {/if}
    </main>
  </div>
  <Dock {rooms} {isTalkTall} {yourMove} {room} listings={[onNow, game]} {games} />
  <div class="notices" role="alert">
    {#if connection.refusal && !connection.offline}
      <p class="panel arrives">{connection.refusal}</p>
    {/if}
  </div>
</div>

<PracticeHost {room} />
{#if dialog === 'rules'}
  <RulesDialog game={onNow} onclose={close} />
{:else if dialog === 'menu'}
  <Menu {connection} {room} {commitment} {onswitch} onclose={close} />
{/if}

<style>
  .room {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
  }

  .stage {
    position: relative;
    padding: 0 0.75rem 0.75rem;
    overflow-y: auto;
    scroll-padding-top: 3.5rem;
  }

  /* The board's fitting sets the scroll itself, and the browser's own corrections would undo it. */
  @supports (overflow-anchor: none) {
    .stage {
      overflow-anchor: none;
    }
  }

  .seated :global([data-person]:not(button *)) {
    cursor: pointer;
  }

  .offline {
    grid-column: 1 / -1;
    background: var(--garnet-deep);
  }

  .offline p {
    padding: 0.2rem 0.75rem;
  }

  @media (max-height: 44rem) {
    .stage > :global(header) {
      min-height: 2.75rem;
    }

    main.playing {
      gap: 0.3rem;
    }
  }

  /* A small phone has room for the talk and the board, and nothing else. */
  @media (max-height: 44rem) and (width < 54rem) {
    .sharing .stage {
      padding-top: 0.25rem;
    }

    .sharing .stage > :global(header),
    .sharing :global(main > .sides) {
      display: none;
    }
  }

  /* On a phone the talk leaves one row of the match in sight: the line that says whose move it is. */
  @media (width < 54rem) {
    .talking .stage:has(:global(main > .status)) {
      visibility: hidden;
    }

    .talking :global(dialog) {
      visibility: visible;
    }

    .talking :global(main > .status.status) {
      position: fixed;
      inset: 0.5rem 0.75rem auto;
      visibility: visible;
    }

    /* The line would lie under the banner at the top. */
    .talking .offline {
      order: 1;
    }

    .room.talking {
      grid-template-rows: 4rem minmax(0, 1fr) auto;
    }
  }

  @media (min-width: 54rem) {
    .room {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 23rem;
      column-gap: 1rem;
      width: min(100% - 1.5rem, 70rem);
      margin-inline: auto;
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
