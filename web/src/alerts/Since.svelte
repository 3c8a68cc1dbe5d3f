<!-- For a player who comes back: what has happened to them since, and what is wanted by when. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../api/connection.svelte';
  import { keepsakes } from '../api/keepsakes';
  import type { RoomView } from '../api/responses.gen';
  import { GRACE, when } from '../day/dates';

  let { connection, room, isWanted }: { connection: Connection; room: RoomView; isWanted: boolean } =
    $props();
  const [LONG_AWAY, MOST_SHOWN] = [10 * 60_000, 10];
  /** The number of the last event that was seen before the absence. */
  let seen = $state<number>();
  const missed = $derived(
    connection.events
      .slice(seen ?? Infinity)
      .filter(
        (item) =>
          (item.is_headline || item.is_private || (room.terms.calendar && item.showing === 'reveal')) &&
          item.showing !== 'once',
      ),
  );

  /** Notes how far the player has read, and opens the panel if that was long ago. */
  function look(): void {
    const last = keepsakes.lastLook(connection.code);
    if (last && Date.now() - last.at > LONG_AWAY) seen = last.events;
    keepsakes.keepLook(connection.code, { at: Date.now(), events: connection.events.length });
  }

  $effect(() => {
    if (connection.events.length && !document.hidden) untrack(look);
  });

  $effect(() => {
    const timer = setInterval(() => document.hidden || connection.offline || look(), LONG_AWAY / 10);
    return () => clearInterval(timer);
  });

  const deadline = $derived(
    room.countdown && when(room.countdown.date ?? Date.now() + room.countdown.ends_at - connection.now()),
  );
  const wanted = $derived.by(() => {
    const { scene, countdown } = room;
    const phase = scene?.day?.phase.type;
    const competes = scene?.seats[scene.you ?? -1]?.part === 'competitor';
    if (phase === 'booked' && countdown?.date)
      return competes
        ? `You play live on ${when(countdown.date + GRACE)}. Check in here when it is time.`
        : `The match is on ${when(countdown.date + GRACE)}. You need not come.`;
    if (!isWanted) return 'Nothing is wanted of you now.';
    const by = deadline ? `, by ${deadline}` : '';
    if (phase === 'poll') return `Say when you are free${by}.`;
    if (phase === 'check-in') return `Check in${by}.`;
    return phase === 'orders' ? `Leave your orders${by}.` : `You are wanted${by}.`;
  });
</script>

<svelte:document onvisibilitychange={look} />

{#if missed.length}
  <section class="panel stack small" aria-label="Since you last looked">
    <h2>Since you last looked</h2>
    {#if room.status === 'playing'}<p class="wanted">{wanted}</p>{/if}
    {#if missed.length > MOST_SHOWN}<p class="muted">
        The feed has {missed.length - MOST_SHOWN} more before these.
      </p>{/if}
    {#each missed.slice(-MOST_SHOWN) as { n, text, is_private } (n)}
      <p>
        {#if is_private}<span class="label">Private</span>{/if}
        {text}
      </p>
    {/each}
    <button onclick={() => (seen = undefined)}>Got it</button>
  </section>
{/if}

<style>
  section {
    gap: 0.35rem;
    border-color: var(--brass-deep);
  }

  .wanted {
    color: var(--brass);
    font-weight: 700;
  }

  h2 {
    font-size: 1.05rem;
  }
</style>
