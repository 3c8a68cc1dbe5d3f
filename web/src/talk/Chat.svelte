<!-- One place's talk at a time, with the others a tap away. -->
<script lang="ts">
  import type { RoomView } from '../api/responses.gen';
  import { allOf, language, t } from '../wording';

  import Badge from './Badge.svelte';
  import ChatForm from './ChatForm.svelte';
  import Log from './Log.svelte';
  import type { Rooms } from './rooms.svelte';

  let { rooms, room }: { rooms: Rooms; room: RoomView } = $props();
  const SHOWN = 200;
  const place = $derived(rooms.current);
  const lines = $derived(place ? rooms.lines(place) : []);
  const reachable = $derived(
    room.people
      .filter(({ name, bot }) => !bot && name !== rooms.me && rooms.canMeet([name]))
      .map(({ name }) => name),
  );
  /** Who has been picked for a new private room. */
  let invited = $state.raw<string[]>();
  let shown = $state(SHOWN);
  const hasEarlier = $derived(lines.length > shown || rooms.connection.hasEarlierChat);

  $effect(() => place && rooms.markRead(place));

  async function showEarlier(): Promise<void> {
    if (lines.length <= shown) await rooms.connection.fetchEarlierChat();
    shown += SHOWN;
  }

  function open(others: string[]): void {
    rooms.open(others);
    invited = undefined;
  }
</script>

{#if rooms.places.length > 1 || reachable.length > 1}
  <div class="choices" role="group" aria-label={t('rooms')}>
    {#each rooms.places as each (each.key)}
      {const unread = $derived(rooms.unread(each))}
      <button
        aria-pressed={!invited && each.key === place?.key}
        onclick={() => (rooms.choose(each.key), (invited = undefined))}
      >
        <bdi>{each.title}</bdi>
        <Badge amount={unread.length} isMention={unread.some((line) => rooms.mentionsMe(line))} />
      </button>
    {/each}
    {#if reachable.length}
      <button aria-pressed={!!invited} onclick={() => (invited = [])}>{t('new-room')}</button>
    {/if}
  </div>
{/if}

{#if invited}
  {const chosen = $derived(invited)}
  <div class="row invite" role="group" aria-label={t('members')}>
    {#each reachable as name (name)}
      <button
        aria-pressed={chosen.includes(name)}
        disabled={!rooms.canMeet([...chosen, name])}
        onclick={() =>
          (invited = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name])}
      >
        {name}
      </button>
    {/each}
  </div>
  <button class="primary" disabled={!chosen.length} onclick={() => open(chosen)}>
    {chosen.length ? t('open-room') : t('pick-members')}
  </button>
{:else if place}
  {#key place.key}
    <Log
      title={t('chat')}
      length={lines.length + Number(hasEarlier)}
      empty={place.kind === 'confessional'
        ? t('empty-confessional')
        : place.kind === 'host'
          ? t('empty-host', { hosts: allOf(room.hosts) })
          : place.others
            ? t('empty-private')
            : t('empty-chat')}
    >
      {#if hasEarlier}<button class="small" onclick={showEarlier}>{t('earlier-messages')}</button>{/if}
      {#each lines.slice(-shown) as line (line.n)}
        <p class={{ muted: !line.from, mention: rooms.mentionsMe(line) }}>
          {#if line.from}<b><bdi>{line.from}</bdi></b>{/if}
          <bdi>{line.text}</bdi>
        </p>
      {/each}
    </Log>
  {/key}
  {#if place.canSpeak}
    <!-- A phase can close a place in mid-sentence. A new field does not take the rest of the typing. -->
    {#key place.key}
      <ChatForm
        bind:text={() => rooms.draft(place), (text) => rooms.keepDraft(place, text)}
        names={room.people.filter(({ name, bot }) => !bot && name !== rooms.me).map(({ name }) => name)}
        placeholder={place.kind === 'hall'
          ? t('say-in-hall')
          : place.others
            ? t('say-to', { names: place.title })
            : place.kind === 'host'
              ? t('say-to-host')
              : t('say-in', { place: place.title.toLocaleLowerCase(language) })}
        onsend={() => rooms.sendDraft(place)}
      />
    {/key}
  {:else}
    <p class="muted small">
      {room.you !== null
        ? t('cannot-talk')
        : room.console
          ? t('host-cannot-talk')
          : t('spectator-cannot-talk')}
    </p>
  {/if}
{/if}

<style>
  b {
    color: var(--brass);
  }

  .mention {
    padding-left: 0.4rem;
    border-left: 3px solid var(--brass);
    background: #dcb7651c;
  }

  .invite {
    flex: 1 1 0;
    align-content: start;
    overflow-y: auto;
  }
</style>
