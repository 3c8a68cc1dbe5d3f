<!-- Loads the game's own board. Before there is a view, it asks who starts. -->
<script lang="ts">
  import type { Scene } from '../api/responses.gen';
  import { board } from '../games';
  import { Seat, type Table } from '../kit';
  import Loading from '../shell/Loading.svelte';

  let { scene, table }: { scene: Scene; table: Table } = $props();
  const game = $derived(scene.game);
  const loading = $derived(board(game));
  const competitors = $derived(
    [...scene.seats.keys()].filter((seat) => scene.seats[seat].part === 'competitor'),
  );
</script>

<section class="board stack" aria-label="Board">
  {#if scene.view !== null}
    {#await loading}
      <Loading />
    {:then Board}
      {#if Board}<Board view={scene.view} {table} />{:else}<p class="panel">{scene.description}</p>{/if}
    {:catch}
      <p class="panel error" role="alert">The board did not load. Reload the page: your match is safe.</p>
    {/await}
  {:else if !table.over}
    <div class="felt stack">
      <p class="centred">With the most garnets, {table.names(scene.awaited)} can choose who starts.</p>
      {#each competitors as seat (seat)}
        <Seat {table} {seat}>
          {#if table.can('first')}
            <button onclick={() => table.play(`first ${table.name(seat)}`)}>
              {table.does(seat, 'start')}
            </button>
          {/if}
        </Seat>
      {/each}
    </div>
  {/if}
</section>

<style>
  /* Boards size their pieces against this, in cqi. */
  .board {
    container-type: inline-size;
    gap: 0.6rem;
  }
</style>
