<script lang="ts">
  import { dropSeat, heldSeats, keepSeat } from '../api/heldSeats';
  import type { Listing, RoomView } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { whereabouts } from '../season/programme';
  import { roomPath } from '../shell/route.svelte';
  import { workingSeats } from '../shell/workingSeats';
  import { allOf, t } from '../wording';

  let { games }: { games: Listing[] } = $props();
  const PAGE = 3;
  const heldRooms = (): string[] => [...new Set(heldSeats().map(({ code }) => code))];
  let codes = $state.raw(heldRooms());
  let shown = $state(PAGE);
  /** The code of the room that the player is being asked about removing. */
  let removing = $state<string>();

  function remove(code: string): void {
    for (const { token } of heldSeats(code)) dropSeat(code, token);
    codes = heldRooms();
    removing = undefined;
  }

  function standing({ scene, you, status }: RoomView): string {
    if (!scene) return t('in-lobby');
    if (you === null) return status === 'finished' ? t('finished') : t('hosting');
    if (status !== 'finished' || !scene.verdict)
      return scene.you !== null && scene.awaited.includes(scene.you)
        ? t('your-move')
        : scene.programme?.episodes.length
          ? whereabouts(scene.programme)
          : t('in-play');
    if (scene.verdict.winners.includes(you)) return t('won');
    return scene.verdict.losers.includes(you) ? t('lost') : t('finished');
  }

  function company({ people, you }: RoomView): string {
    const others = people.filter((_, seat) => seat !== you).map(({ name }) => name);
    if (others.length > 2) return t('with-many', { first: others[0], more: others.length - 1 });
    return others.length ? t('with', { names: allOf(others) }) : t('alone');
  }
</script>

{#snippet unopened(code: string, reason: string, isRemovable: boolean)}
  <li>
    <a class="button" href={roomPath(code)}>
      <span>{t('room', { code })} <span class="muted small">{reason}</span></span>
    </a>
    {#if isRemovable}
      <button class="quiet" aria-label={t('remove-room', { code })} onclick={() => (removing = code)}>
        ✕
      </button>
    {/if}
  </li>
{/snippet}

{#if codes.length}
  <section class="stack" aria-labelledby="my-matches">
    <h2 id="my-matches" class="label">{t('my-matches')}</h2>
    <ul class="plain-list link-cards">
      {#each codes.slice(0, shown) as code (code)}
        {#await workingSeats(code)}
          {@render unopened(code, '', false)}
        {:then seats}
          {#each seats as seat (seat.token)}
            {const { room } = $derived(seat)}
            <li>
              <a class="button" href={roomPath(code)} onclick={() => seats.length > 1 && keepSeat(seat)}>
                <span>
                  {games.find(({ id }) => id === room.game)?.name}
                  <span class="muted small">
                    {seats.length > 1 ? `${t('as', { name: seat.name })}, ` : ''}{company(room)}
                  </span>
                </span>
                <span class={['state small', { muted: room.status === 'finished' }]}>{standing(room)}</span>
              </a>
            </li>
          {:else}
            {@render unopened(code, t('seat-gone'), true)}
          {/each}
        {:catch error}
          {const isMissing = $derived(error.status === 404)}
          {@render unopened(code, isMissing ? t('room-missing') : error.message, isMissing)}
        {/await}
      {/each}
    </ul>
    {#if codes.length > shown}
      <button class="quiet" onclick={() => (shown += 4 * PAGE)}>{t('older-matches')}</button>
    {/if}
  </section>
{/if}

{#if removing}
  {const code = $derived(removing)}
  <Dialog title={t('remove-room-title', { code })} onclose={() => (removing = undefined)}>
    <p>
      {t('remove-room-warning')}
    </p>
    <div class="actions">
      <button onclick={() => (removing = undefined)}>{t('keep')}</button>
      <button class="primary" onclick={() => remove(code)}>{t('remove')}</button>
    </div>
  </Dialog>
{/if}

<style>
  section {
    gap: 0.4rem;
  }

  h2 {
    font-family: inherit;
  }

  li > button {
    padding: 0;
  }
</style>
