<!-- The feed and the talk. It takes its space from the board's, and never lies over it. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Listing, RoomView } from '../api/responses.gen';
  import { Desk, unanswered } from '../host/desk';
  import Lazy from '../shell/Lazy.svelte';
  import Badge from '../talk/Badge.svelte';
  import Feed from '../talk/Feed.svelte';
  import { placeOf, type Rooms } from '../talk/rooms.svelte';
  import Ticker from '../talk/Ticker.svelte';
  import { t } from '../wording';

  type Tab = 'Feed' | 'Host' | 'Talk';

  interface Props {
    rooms: Rooms;
    room: RoomView;
    /** They describe the moves that can be promised. */
    listings: Listing[];
    games: Listing[];
    /** Whether the talk takes nearly all of a phone's screen. */
    isTalkTall: boolean;
    yourMove: boolean;
  }

  let { rooms, room, listings, games, isTalkTall, yourMove }: Props = $props();
  const { connection } = $derived(rooms);
  const wide = new MediaQuery('min-width: 54rem');
  const tabs = $derived(
    [
      !!room.scene && !wide.current && ('Feed' as const),
      !!room.console && !!room.scene && ('Host' as const),
      'Talk' as const,
    ].filter((tab) => tab !== false),
  );
  /** The tab that is open while the talk is not. */
  let chosen = $state<Tab>();
  const shown = $derived(
    rooms.isOpen ? 'Talk' : (tabs.find((tab) => tab === chosen) ?? (wide.current ? tabs[0] : undefined)),
  );
  const hasTabs = $derived(!wide.current || tabs.length > 1);
  const unread = $derived(rooms.unread());

  /** The prompt that the player has to answer, if there is one. */
  const turn = $derived(yourMove ? room.scene?.prompt?.id : undefined);
  const isShort = $derived(rooms.isShort && !!shown && !wide.current);

  // Each move cuts the dock short, and it stays so until it is closed or enlarged.
  $effect(() => {
    if (turn !== undefined) rooms.isShort = true;
    else if (!shown) rooms.isShort = false;
  });

  const tabName = (tab: Tab): string => t('tab', { tab });

  /** The talk opens where it was left, unless there is something to read or answer elsewhere. */
  function press(tab: Tab): void {
    const isOpening = tab !== shown || wide.current;
    const calls = [...unread.map(placeOf), ...rooms.waiting.map(({ name }) => rooms.keyWith(name))];
    if (tab === 'Talk' && !rooms.isWriting && calls.some((key) => key !== rooms.chosen))
      rooms.chosen = undefined;
    rooms.isOpen = isOpening && tab === 'Talk';
    chosen = isOpening && tab !== 'Talk' ? tab : undefined;
  }
</script>

<aside
  class={{
    open: shown,
    talking: shown === 'Talk',
    tall: isTalkTall,
    short: isShort,
    crowd: room.people.length > 2,
  }}
>
  {#if wide.current && room.scene}
    <section class="pane feed">
      <h2>{tabName('Feed')}</h2>
      <Feed events={connection.events} />
    </section>
  {/if}
  {#if room.scene && (wide.current || !shown)}
    <Ticker
      {rooms}
      reading={shown === 'Talk' ? rooms.chosen : undefined}
      hasNews={!wide.current && room.status !== 'finished'}
      title={hasTabs ? undefined : tabName('Talk')}
    />
  {/if}
  <nav aria-label={t('tabs')} hidden={!hasTabs}>
    {#each tabs as tab (tab)}
      <button class="quiet" aria-expanded={tab === shown} onclick={() => press(tab)}>
        {tabName(tab)}
        {#if tab === 'Talk'}
          {const isMention = $derived(unread.some(rooms.mentionsMe))}
          <!-- A phone has room to show one badge. -->
          <span class={rooms.waiting.length && !isMention ? 'unseen' : 'shown'}>
            <Badge amount={unread.length} {isMention} />
          </span>
          <span class={isMention ? 'unseen' : 'shown'}>
            <Badge amount={rooms.waiting.length} what={t('waiting')} />
          </span>
        {:else if tab === 'Host' && room.console}
          <Badge amount={unanswered(room.console).length} what={t('waiting')} />
        {/if}
        {#if tab === shown && !wide.current}<span aria-hidden="true">▾</span>{/if}
      </button>
    {/each}
    {#if isShort || (shown && turn !== undefined && !wide.current)}
      <button class="quiet resize" onclick={() => (rooms.isShort = !isShort)}>
        {isShort ? t('enlarge') : t('show-board')}
      </button>
    {/if}
  </nav>
  {#if shown}
    <section class="pane" aria-label={tabName(shown)}>
      {#if shown === 'Feed'}
        <Feed events={connection.events} />
      {:else if shown === 'Host' && room.console}
        {const desk = $derived(new Desk(connection, room, room.console))}
        <Lazy load={() => import('../host/Console.svelte')} props={{ desk, games }} />
      {:else}
        <Lazy load={() => import('../talk/panel/Talk.svelte')} props={{ rooms, room, listings }} />
      {/if}
    </section>
  {/if}
</aside>

<style>
  .shown {
    display: contents;
  }

  aside {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding-inline: 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  .open {
    height: max(44dvh, min(13rem, 70dvh));
  }

  .talking {
    height: max(58dvh, min(13rem, 70dvh));
  }

  /* The room leaves one row above it, which shows whose move it is, and the clock. */
  .tall {
    height: auto;
  }

  .short {
    height: max(9.5rem, 100dvh - 30rem);
  }

  nav:not([hidden]) {
    display: flex;
  }

  nav button {
    flex: 1;
    min-height: 40px;
    padding: 0;
    border-radius: 0;
    white-space: nowrap;
  }

  nav .resize {
    flex: none;
    padding-left: 0.5rem;
    font-size: 0.85rem;
  }

  /* An open tab has room for only the badge that matters most, which is the last. */
  .open nav button > :global(.badge:has(+ .badge)) {
    display: none;
  }

  nav button:hover:enabled {
    border-color: transparent;
  }

  nav button[aria-expanded='true']:enabled {
    border-bottom-color: var(--brass);
    color: var(--ink);
  }

  .pane {
    display: flex;
    flex: 5 1 0;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 0;
    padding-block: 0.4rem 0.6rem;
  }

  .feed {
    flex-grow: 3;
  }

  h2 {
    padding-top: 0.4rem;
    font-size: 1rem;
  }

  @media (max-height: 44rem) and (width < 54rem) {
    .short {
      /* A board that cannot fit takes more, down to the tabs and the field to type in. */
      height: max(5.5rem, max(9.5rem, 100dvh - 25.5rem) - var(--talk-cut, 0px));
    }

    .short nav button {
      min-height: 34px;
    }

    .short .pane {
      padding-block: 0.2rem 0.3rem;
    }
  }

  /* On the smallest phones, the ticker and the tabs share a row. */
  @media (max-height: 40rem) and (width < 54rem) {
    aside:not(.open) {
      flex-direction: row;
      padding-inline: 0.4rem 0.2rem;
    }

    aside:not(.open) nav {
      flex: 1 0 auto;
    }

    aside:not(.open) nav button {
      flex: 1 0 3rem;
      flex-direction: column;
      gap: 0;
      font-size: 0.9rem;
    }

    aside:not(.open) nav button:last-child {
      width: 5.4rem;
      flex-basis: auto;
    }

    nav button > :global(.badge:has(+ .badge)) {
      display: none;
    }
  }

  @media (min-width: 54rem) {
    aside,
    .open,
    .talking,
    .tall {
      height: auto;
      margin-block: 0.75rem;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }

    .crowd .feed {
      flex-grow: 1.2;
    }

    .feed {
      border-bottom: 1px solid var(--line);
    }
  }
</style>
