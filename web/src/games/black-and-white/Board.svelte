<script lang="ts">
  import { Confirm, Draft, Pick, Seat, Tile, type BoardProps } from '../../kit';
  import type { Laid, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const lay = new Draft(() => table, 'play TILE');

  const scored = $derived(table.revealing('scored'));
  /** The two tiles in the middle: the hand being revealed, or else the lead. */
  const inPlay = (seat: number): Laid | null | undefined =>
    scored && !view.lead ? view.hands.at(-1)?.laid[seat] : seat === view.turn ? null : view.lead;

  const colourOf = (tile: number): Laid['colour'] => (tile % 2 ? 'white' : 'black');

  function rack(seat: number): Laid[] {
    const { tiles, black, white } = view.racks[seat];
    if (tiles.length) return tiles.map((tile) => ({ tile, colour: colourOf(tile) }));
    return Array.from({ length: black + white }, (_, at) => ({
      tile: null,
      colour: at < black ? 'black' : 'white',
    }));
  }
</script>

{#snippet piece(laid: Laid | null | undefined)}
  <Tile tone={laid?.colour} label={laid ? `${laid.colour} tile ${laid.tile ?? 'face down'}` : 'No tile'}>
    {laid?.tile}
  </Tile>
{/snippet}

{#snippet faceDownRack(seat: number)}
  <div class="rack small-tiles" role="group" aria-label="{table.name(seat)}'s tiles">
    {#each rack(seat) as laid, at (at)}{@render piece(laid)}{/each}
  </div>
{/snippet}

<Seat {table} seat={far} score={view.points[far]} />
{@render faceDownRack(far)}

<div class="felt stack">
  <div class="hand">
    {#each [near, far] as seat (seat)}
      {const laid = $derived(inPlay(seat))}
      <div class={['spot', { won: scored?.winner === seat }]} style:--from={seat === near ? '5rem' : '-5rem'}>
        {#key laid?.colour}<span class={{ arrives: laid }}>{@render piece(laid)}</span>{/key}
        <span class="label">{table.title(seat)}</span>
      </div>
    {/each}
  </div>
  {#if scored}
    <p class="caption verdict">
      {scored.winner === null ? 'A tie' : `${table.does(scored.winner, 'win')} the hand`}
    </p>
  {:else if !table.over}
    <p class="caption muted">
      {view.game > 1 ? `Game ${view.game}, hand` : 'Hand'}
      {view.hands.length + 1}: {table.does(view.turn, view.lead ? 'answer' : 'lead')}
    </p>
  {/if}
  <ol class="track plain-list small-tiles" aria-label="Hands played">
    {#each { length: view.tiles }, at (at)}
      {const hand = $derived(view.hands.at(at))}
      <li aria-hidden={!hand}>
        {@render piece(hand?.laid[far])}
        {#if hand}
          {const [mark, words] = $derived(
            hand.winner === null
              ? ['=', 'Tied']
              : [hand.winner === far ? '▲' : '▼', table.does(hand.winner, 'win')],
          )}
          <span class={['mark', { ours: hand.winner === near }]} role="img" aria-label={words}>{mark}</span>
        {:else}
          <span class="mark"></span>
        {/if}
        {@render piece(hand?.laid[near])}
      </li>
    {/each}
  </ol>
</div>

<Seat {table} seat={near} score={view.points[near]} />
{#if !table.playing}
  {@render faceDownRack(near)}
{:else}
  <div class="rack own" role="group" aria-label="Your tiles">
    {#each view.racks[near].tiles as tile (tile)}
      <Pick draft={lay} value={tile}>{@render piece({ tile, colour: colourOf(tile) })}</Pick>
    {/each}
  </div>
  <Confirm draft={lay} idle={table.can('play TILE') ? 'Choose a tile' : 'Wait for your turn'}>
    Lay the {lay.values()} face down
  </Confirm>
{/if}

<style>
  .rack {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    justify-content: center;
  }

  .small-tiles {
    --size: min(8.6cqi, 2.4rem);
  }

  .own {
    --size: 3rem;
    min-height: 3.9rem;
    gap: 0;
  }

  .felt {
    gap: 0.4rem;
  }

  .hand {
    --size: clamp(4rem, 16cqi, 6rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1.5rem;
    width: min(100%, 17rem);
    margin-inline: auto;
  }

  .spot {
    display: grid;
    gap: 0.15rem;
    justify-items: center;
    text-align: center;
  }

  .won > :first-child {
    filter: drop-shadow(0 0 14px var(--brass));
    transition: filter 300ms var(--suspense);
  }

  .track {
    display: flex;
    gap: min(1.2cqi, 0.5rem);
    justify-content: center;
  }

  .track li {
    display: grid;
    justify-items: center;
  }

  .mark {
    height: 1.1rem;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .ours {
    color: var(--brass);
  }
</style>
