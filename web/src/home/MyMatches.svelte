<script lang="ts">
  import { api, ApiError } from '../api/http';
  import { keepsakes, type Held } from '../api/keepsakes';
  import type { Listing, RoomView } from '../api/responses.gen';
  import { whereabouts } from '../season/programme';
  import { roomPath } from '../shell/route.svelte';

  let { games }: { games: Listing[] } = $props();
  const PAGE = 3;
  let held = $state.raw(keepsakes.seats());
  let shown = $state(PAGE);

  async function look({ code, token }: Held): Promise<RoomView> {
    try {
      return await api.room(code, token);
    } catch (error) {
      if (error instanceof ApiError && [401, 404].includes(error.status)) {
        keepsakes.dropSeat(code, token);
        held = held.filter((seat) => seat.code !== code);
      }
      throw error;
    }
  }

  function standing({ scene, you, status }: RoomView): string {
    if (!scene) return 'In the lobby';
    if (you === null) return status === 'finished' ? 'Finished' : 'Hosting';
    if (status !== 'finished' || !scene.verdict)
      return scene.you !== null && scene.awaited.includes(scene.you)
        ? 'Your move'
        : scene.programme?.episodes.length
          ? whereabouts(scene.programme)
          : 'In play';
    if (scene.verdict.winners.includes(you)) return 'You won';
    return scene.verdict.losers.includes(you) ? 'You lost' : 'Finished';
  }

  function company({ people, you }: RoomView): string {
    const others = people.filter((_, seat) => seat !== you).map(({ name }) => name);
    if (others.length > 2) return `with ${others[0]} and ${others.length - 1} others`;
    return others.length ? `with ${others.join(' and ')}` : 'nobody else yet';
  }
</script>

{#if held.length}
  <section class="stack" aria-labelledby="my-matches">
    <h2 id="my-matches" class="label">My matches</h2>
    <ul class="plain-list">
      {#each held.slice(0, shown) as seat (seat.code)}
        <li>
          <a class="button" href={roomPath(seat.code)}>
            {#await look(seat)}
              <span>Room {seat.code}</span>
            {:then room}
              <span>
                {games.find(({ id }) => id === room.game)?.name}
                <span class="muted small">{company(room)}</span>
              </span>
              <span class={['state small', { muted: room.status === 'finished' }]}>{standing(room)}</span>
            {:catch error}
              <span>Room {seat.code} <span class="muted small">{error.message}</span></span>
            {/await}
          </a>
        </li>
      {/each}
    </ul>
    {#if held.length > shown}
      <button class="quiet" onclick={() => (shown += 4 * PAGE)}>Show older matches</button>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.4rem;
  }

  h2 {
    font-family: inherit;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem 1.25rem;
  }

  a {
    display: flex;
    justify-content: space-between;
    height: 100%;
    min-height: 3.6rem;
  }

  span > span {
    display: block;
    font-weight: 400;
  }

  .state {
    flex: none;
  }

  .state:not(.muted) {
    color: var(--brass);
  }
</style>
