<!-- Before a match: what it is, who plays it, and how everyone stands. -->
<script lang="ts">
  import type { Listing, Programme } from '../api/responses.gen';
  import { cover } from '../games';
  import { count, Crowd, list, type Table } from '../kit';
  import Summary from '../shell/Summary.svelte';

  let { programme, games, table }: { programme: Programme; games: Listing[]; table: Table } = $props();
  const game = $derived(games.find(({ id }) => id === programme.game));
  const rivals = $derived(programme.playing.map((seat) => programme.names[seat]));
  const wins = (seat: number): number => programme.finale.filter(({ winner }) => winner === seat).length;
</script>

<section class="stack" aria-label="Briefing">
  {#if game}
    <div class="felt stack arrives">
      <img src={cover(game.id)} alt="" width="320" height="120" />
      <h2 class="centred">{game.name}</h2>
      {#if programme.act !== 'main-match'}
        <p class="display centred rivals">
          {rivals.length === 2 ? rivals.join(' against ') : list(rivals)}
          {#if programme.act === 'final' && programme.finale.length > 1}<br />{programme.playing
              .map(wins)
              .join(' – ')}{/if}
        </p>
      {/if}
      <Summary {game} />
    </div>
  {/if}
  <Crowd
    {table}
    seats={table.side('competitors')}
    label="Still in"
    note={(seat) => count(table.seats[seat].garnets, 'garnet')}
  />
</section>

<style>
  section {
    --size: clamp(2.6rem, 7cqi, 3rem);
    container-type: inline-size;
  }

  .felt {
    gap: 0.4rem;
  }

  img {
    width: min(70%, 20rem);
    height: auto;
    margin-inline: auto;
  }

  .rivals {
    color: var(--brass);
  }
</style>
