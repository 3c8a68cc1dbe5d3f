<!-- The feed and the chat. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { RoomView } from '../api/responses.gen';
  import { isNews } from '../season/programme';
  import ChatForm from './ChatForm.svelte';
  import Log from './Log.svelte';

  let { connection, room }: { connection: Connection; room: RoomView } = $props();
  /** A longer feed is cut to its end. The replay has all of it. */
  const SHOWN = 300;
  const channels = $derived(room.channels.filter(({ can_speak }) => can_speak).map(({ name }) => name));
  const hasCompany = $derived(room.status === 'lobby' || room.people.filter(({ bot }) => !bot).length > 1);
</script>

<aside class="stack">
  {#if room.scene}
    <Log title="Feed" length={connection.events.length} tall={!hasCompany} empty="Nothing has happened yet.">
      {#each connection.events.slice(-SHOWN).filter(isNews) as item (item.n)}
        <p class={item.showing === 'reveal' ? 'revealed arrives' : 'muted'}>
          {#if item.private}<span class="label">Private</span>{/if}
          {item.text}
        </p>
      {/each}
    </Log>
  {/if}
  {#if hasCompany || connection.chat.length}
    <Log title="Chat" length={connection.chat.length} empty="Nobody has spoken yet.">
      {#each connection.chat.slice(-SHOWN) as { n, from, channel, text } (n)}
        <p class={{ muted: !from }}>
          {#if channel !== 'Hall'}<span class="label">{channel}</span>{/if}
          {#if from}<b><bdi>{from}</bdi></b>{/if}
          <bdi>{text}</bdi>
        </p>
      {/each}
      {#snippet footer()}
        {#if channels.length}
          <ChatForm {channels} onsay={(channel, text) => connection.act({ type: 'say', channel, text })} />
        {:else}
          <p class="muted small">
            {room.you === null ? 'Spectators cannot talk to the players.' : 'You cannot talk now.'}
          </p>
        {/if}
      {/snippet}
    </Log>
  {/if}
</aside>

<style>
  .revealed {
    animation-delay: var(--suspense);
  }

  b {
    color: var(--brass);
  }
</style>
