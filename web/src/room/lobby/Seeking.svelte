<!-- The wait for a stranger who wants a duel. After a while it offers a bot. -->
<script lang="ts">
  import type { Connection } from '../../api/connection.svelte';
  import { dropSeat } from '../../api/heldSeats';
  import type { LobbyChange } from '../../api/requests.gen';
  import type { Listing, RoomView } from '../../api/responses.gen';
  import Face from '../../kit/Face.svelte';
  import { level } from '../../shell/level.svelte';
  import { route } from '../../shell/route.svelte';
  import Summary from '../../shell/Summary.svelte';
  import { t } from '../../wording';

  const BOT_OFFERED_AFTER = 15_000;

  let { connection, room, game }: { connection: Connection; room: RoomView; game: Listing } = $props();
  const { name } = $derived(room.people[0]);
  let hasWaited = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (hasWaited = true), BOT_OFFERED_AFTER);
    return () => clearTimeout(timer);
  });

  const change = (change: LobbyChange): Promise<boolean> => connection.act({ type: 'lobby', change });

  async function playBot(): Promise<void> {
    if (await change({ type: 'fill', seats: 2, bot: level.bot })) await change({ type: 'start' });
  }

  async function stopLooking(): Promise<void> {
    const { code, token = '' } = connection;
    if (!(await change({ type: 'remove', name }))) return;
    route.go('/');
    dropSeat(code, token);
  }
</script>

<section class="felt stack centred">
  <div class="duel" aria-hidden="true">
    <Face {name} />
    <img src="/garnet.svg" alt="" width="26" height="26" />
    <span class="empty display">?</span>
  </div>
  <h2>{t('seeking')}</h2>
  <p role="status">{hasWaited ? t('nobody-yet') : t('seeking-help')}</p>
  <div class="actions">
    <button onclick={stopLooking}>{t('stop-looking')}</button>
    {#if hasWaited}<button class="primary" onclick={playBot}>{t('play-bot-instead')}</button>{/if}
  </div>
</section>

<section class="panel stack">
  <h2>{t('how-to-play')}</h2>
  <Summary game={{ ...game, summary: room.summary }} />
</section>

<style>
  .felt {
    padding: 1.25rem 1rem 1rem;
  }

  .duel {
    --size: 5rem;
    display: flex;
    gap: 1.25rem;
    align-items: center;
    justify-content: center;
    color: var(--brass);
  }

  .empty {
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 2px dashed var(--brass-deep);
    border-radius: 50%;
    font-size: 2.2rem;
  }

  @media (prefers-reduced-motion: no-preference) {
    .empty {
      animation: breathe 1.2s infinite alternate;
    }
  }

  @keyframes breathe {
    to {
      opacity: 0.4;
    }
  }
</style>
