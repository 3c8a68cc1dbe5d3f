<!-- Loads the game's own board. Before there is a view, it asks who starts. -->
<script lang="ts">
  import type { Scene } from '../api/responses.gen';
  import { isCovered } from '../day/dates';
  import { board } from '../games';
  import { Act, Seat, type Table } from '../kit';
  import Loading from '../shell/Loading.svelte';
  import Unloaded from '../shell/Unloaded.svelte';
  import { t } from '../wording';
  import { arrows } from './arrows';

  /** `before` is the view before the reveal that is on show, if one is. */
  let { scene, before, table }: { scene: Scene; before?: unknown; table: Table } = $props();
  const game = $derived(scene.game);
  /** A board must never be given another game's view, which a season's next match would bring. */
  const load = async (id: string) => ({ id, Board: await board(id) });
  const loading = $derived(load(game));
</script>

<section class="board stack" aria-label={t('board')} data-game={game} {@attach arrows}>
  {#if scene.view !== null}
    {#await loading}
      <Loading />
    {:then { id, Board }}
      {#if id !== game}
        <Loading />
      {:else if Board}
        <svelte:boundary onerror={(error) => reportError(error)}>
          <Board view={scene.view} before={before ?? scene.view} {table} />
          {#snippet failed()}<p class="panel">{scene.description}</p>
            <Unloaded />{/snippet}
        </svelte:boundary>
      {:else}
        <p class="panel">{scene.description}</p>
      {/if}
    {:catch}
      <Unloaded />
    {/await}
  {:else if !table.over && !isCovered(scene.day)}
    <div class="felt stack">
      <p class="centred">
        {scene.awaited.length
          ? t('choose-who-starts', { seats: table.who(scene.awaited) })
          : t('board-covered')}
      </p>
      {#each table.side('competitors') as seat (seat)}
        <Seat {table} {seat}>
          <Act {table} verb="first SEAT" values={[table.name(seat)]} optional>
            {t('starts', { seat: table.who(seat) })}
          </Act>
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
