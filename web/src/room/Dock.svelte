<!-- The feed, chat and deals. It takes its space from the board's, and never lies over it. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Connection } from '../api/connection.svelte';
  import type { Listing, RoomView } from '../api/responses.gen';
  import Waiting from '../deals/Waiting.svelte';
  import { Desk, unanswered } from '../host/desk';
  import Lazy from '../shell/Lazy.svelte';
  import Badge from '../talk/Badge.svelte';

  import Chat from '../talk/Chat.svelte';
  import Feed from '../talk/Feed.svelte';
  import { placeOf, Rooms } from '../talk/rooms.svelte';
  import { Ticker } from '../talk/ticker.svelte';
  import { t } from '../wording';

  type Tab = 'Feed' | 'Host' | 'Chat' | 'Deals';

  interface Props {
    connection: Connection;
    room: RoomView;
    /** They describe the moves that can be promised. */
    listings: Listing[];
    games: Listing[];
  }

  let { connection, room, listings, games }: Props = $props();
  const wide = new MediaQuery('min-width: 54rem');
  const rooms = $derived(new Rooms(connection));
  const deals = $derived(room.status === 'playing' && room.people.length > 2 ? room.scene?.deals : null);
  const hasCompany = $derived(
    room.status === 'lobby' || room.hosts.length > 0 || room.people.filter(({ bot }) => !bot).length > 1,
  );
  const tabs = $derived.by(() => {
    const social: (Tab | false)[] = [
      (hasCompany || !!room.scene?.programme || connection.chat.length > 0) && 'Chat',
      !!deals && 'Deals',
    ];
    const ordered = [
      !!room.scene && !wide.current && ('Feed' as const),
      !!room.console && !!room.scene && ('Host' as const),
      ...(hasCompany ? social : social.toReversed()),
    ];
    return ordered.filter((tab) => tab !== false);
  });
  let chosen = $state<Tab>();
  const shown = $derived(tabs.find((tab) => tab === chosen) ?? (wide.current ? tabs.at(0) : undefined));

  const offers = $derived(deals?.offers.filter(({ accept }) => accept) ?? []);
  const dues = $derived(deals?.records.filter(({ settle }) => settle) ?? []);
  const unread = $derived(rooms.unread());
  const ticker = new Ticker(() => rooms);
  const line = $derived(ticker.line);

  const tabName = (tab: Tab): string => t('tab', { tab });

  function press(tab: Tab): void {
    const waiting = unread.findLast((line) => rooms.mentionsMe(line)) ?? unread.at(-1);
    const isWriting = !!rooms.current && !!rooms.draft(rooms.current);
    if (tab === 'Chat' && shown !== 'Chat' && waiting && !isWriting) rooms.choose(placeOf(waiting));
    chosen = tab === shown && !wide.current ? undefined : tab;
  }
</script>

<aside class={{ open: shown }}>
  {#if wide.current && room.scene}
    <section class="pane feed">
      <h2>{tabName('Feed')}</h2>
      <Feed events={connection.events} />
    </section>
  {/if}
  {#if offers.length + dues.length && shown !== 'Deals'}
    <Waiting {connection} offers={offers.slice(0, 1)} dues={offers.length ? [] : dues.slice(0, 1)} />
  {:else if !shown && room.scene && (line?.isTalk || room.status !== 'finished')}
    <p class={['ticker small', { muted: !line?.isTalk }]} aria-hidden="true">
      {#if line?.isPrivate}<span class="label">{t('private')}</span>{/if}
      {line?.text}
    </p>
  {/if}
  {#if tabs.length}
    <nav aria-label={t('tabs')}>
      {#each tabs as tab (tab)}
        <button class="quiet" aria-expanded={tab === shown} onclick={() => press(tab)}>
          {tabName(tab)}
          {#if tab === 'Chat'}<Badge
              amount={unread.length}
              isMention={unread.some((line) => rooms.mentionsMe(line))}
            />{/if}
          {#if tab === 'Host' && room.console}<Badge
              amount={unanswered(room.console).length}
              what={t('waiting')}
            />{/if}
          {#if tab === 'Deals'}<Badge amount={offers.length + dues.length} what={t('waiting')} />{/if}
          {#if tab === shown && !wide.current}<span aria-hidden="true">▾</span>{/if}
        </button>
      {/each}
    </nav>
  {/if}
  {#if shown}
    <section class="pane" aria-label={tabName(shown)}>
      {#if shown === 'Feed'}
        <Feed events={connection.events} />
      {:else if shown === 'Host' && room.console}
        {const desk = $derived(new Desk(connection, room, room.console))}
        <Lazy load={() => import('../host/Console.svelte')} props={{ desk, games }} />
      {:else if shown === 'Chat'}
        <Chat {rooms} {room} />
      {:else if deals}
        <Lazy load={() => import('../deals/Deals.svelte')} props={{ connection, room, deals, listings }} />
      {/if}
    </section>
  {/if}
</aside>

<style>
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

  .ticker {
    height: 1.5rem;
    padding-top: 0.25rem;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ticker .label {
    color: var(--brass);
  }

  nav {
    display: flex;
  }

  nav button {
    flex: 1;
    min-height: 40px;
    padding: 0;
    border-radius: 0;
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

  @media (min-width: 54rem) {
    aside,
    .open {
      height: auto;
      margin-block: 0.75rem;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }

    .feed ~ nav {
      border-top: 1px solid var(--line);
    }

    .ticker {
      display: none;
    }
  }
</style>
