<!-- For a player who comes back: what has happened to them since, and what is wanted by when. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../api/connection.svelte';
  import type { FeedItem, RoomView } from '../api/responses.gen';
  import { when } from '../day/dates';
  import { t } from '../wording';
  import { Absence } from './absence.svelte';

  let { connection, room, isWanted }: { connection: Connection; room: RoomView; isWanted: boolean } =
    $props();
  const absence = new Absence(untrack(() => connection));
  const me = $derived(room.people[room.you ?? -1]?.name);
  const isByDay = $derived(!!room.terms.calendar);

  /** By the day, a sealed move is made in the player's absence, and its result can be any public event. */
  function concernsPlayer({ is_headline, is_private, showing, mentions_you }: FeedItem): boolean {
    if (is_headline || is_private) return true;
    return isByDay && (showing === 'reveal' || mentions_you);
  }

  /** A host's announcements and corrections are the room's own lines of chat. Their answers are in one channel. */
  const notices = $derived(
    absence.chat.filter(
      ({ from, channel_kind }) => from === null || (channel_kind === 'host' && from !== me),
    ),
  );
  const missed = $derived(absence.events.filter(({ showing }) => showing !== 'once'));
  const main = $derived(missed.filter(concernsPlayer));
  const rest = $derived(isByDay ? missed.filter((item) => !concernsPlayer(item)) : []);

  const deadline = $derived(
    room.countdown && when(room.countdown.date ?? Date.now() + room.countdown.ends_at - connection.now()),
  );
  const wanted = $derived.by(() => {
    const { scene, countdown } = room;
    const phase = scene?.day?.phase.type;
    const competes = scene?.seats[scene.you ?? -1]?.part === 'competitor';
    if (scene?.day && phase === 'booked' && countdown?.date) {
      const booked = when(countdown.date + scene.day.grace);
      return competes ? t('you-play-live', { time: booked }) : t('others-play-live', { time: booked });
    }
    if (!isWanted) return t('not-wanted');
    const task = phase ?? '';
    return deadline ? t('wanted-by', { task, deadline }) : t('wanted', { task });
  });
</script>

{#snippet line(text: string, isPrivate: boolean)}
  <p>
    {#if isPrivate}<span class="label">{t('private')}</span>{/if}
    {text}
  </p>
{/snippet}

{#if notices.length || main.length || rest.length}
  <section class="panel stack small" aria-label={t('since')}>
    <h2>{t('since')}</h2>
    {#if room.status === 'playing'}<p class="wanted">{wanted}</p>{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
    <div class="lines" tabindex="0">
      {#each notices as { n, from, text, is_private } (n)}
        <div class="notice">{@render line(from ? `${from}: ${text}` : text, is_private)}</div>
      {/each}
      {#each main as { n, text, is_private } (n)}{@render line(text, is_private)}{/each}
      {#if rest.length}
        <details open={!main.length}>
          <summary>{t('other-news', { n: rest.length })}</summary>
          {#each rest as { n, text } (n)}{@render line(text, false)}{/each}
        </details>
      {/if}
    </div>
    <button onclick={() => absence.dismiss()}>{t('dismiss')}</button>
  </section>
{/if}

<style>
  section {
    gap: 0.35rem;
    border-color: var(--brass-deep);
  }

  .lines {
    display: grid;
    gap: 0.35rem;
    max-height: 45dvh;
    overflow-y: auto;
  }

  .notice {
    padding-left: 0.4rem;
    border-left: 3px solid var(--brass);
  }

  .wanted {
    color: var(--brass);
    font-weight: 700;
  }

  h2 {
    font-size: 1.05rem;
  }
</style>
