<!-- The frame around a lobby or a match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../api/connection.svelte';
  import { keepsakes } from '../api/keepsakes';
  import type { Listing, RoomView, Ticket } from '../api/responses.gen';
  import Since from '../alerts/Since.svelte';
  import { sharePeople } from '../kit/people';
  import { shareRefusal } from '../kit/refusal';
  import { chime } from '../shell/chime';
  import Lazy from '../shell/Lazy.svelte';
  import Masthead from '../shell/Masthead.svelte';
  import RulesDialog from '../shell/RulesDialog.svelte';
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

  $effect(() => {
    if (yourMove && keepsakes.wantsSound()) chime('next');
  });

  shareRefusal(() => connection.refusal);
  sharePeople(() => room);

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

<div class="room">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
  <div class="stage" tabindex="0" bind:this={stage}>
    <Masthead title={onNow.name} hasMenu>
      <button class="quiet" onclick={() => (dialog = 'rules')}>{t('rules')}</button>
      <button class="quiet" onclick={() => (dialog = 'menu')}>{t('menu')}</button>
    </Masthead>

    <main class="stack">
      {#if room.scene && room.you !== null}<Since {connection} {room} isWanted={yourMove || hasFloor} />{/if}
      {#if room.scene}
        <Match {connection} {room} scene={room.scene} {game} {onNow} {games} {commitment} />
      {:else}
        <Lazy load={() => import('./lobby/Lobby.svelte')} props={{ connection, room, game, onseat }} />
      {/if}
    </main>
  </div>
  <Dock {connection} {room} listings={[onNow, game]} {games} />
  <div class="notices" role="alert">
    {#if connection.offline}
      <p class="panel">{t('offline')}</p>
    {:else if connection.refusal}
      <p class="panel arrives">{connection.refusal}</p>
    {/if}
  </div>
</div>

{#if dialog === 'rules'}
  <RulesDialog game={onNow} onclose={close} />
{:else if dialog === 'menu'}
  <Menu {connection} {room} {commitment} {onswitch} onclose={close} />
{/if}

<style>
  .room {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
  }

  .stage {
    position: relative;
    padding: 0 0.75rem 0.75rem;
    overflow-y: auto;
    scroll-padding-top: 3.5rem;
  }

  @media (min-width: 54rem) {
    .room {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23rem;
      gap: 1rem;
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
