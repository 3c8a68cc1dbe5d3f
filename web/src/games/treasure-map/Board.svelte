<script lang="ts">
  import Compass from '~icons/game-icons/compass';
  import Palm from '~icons/game-icons/palm-tree';
  import Boat from '~icons/game-icons/sailboat';
  import Mine from '~icons/noto/bomb';
  import Treasure from '~icons/noto/gem-stone';
  import { Act, Confirm, count, Draft, Seat, Sure, type BoardProps } from '../../kit';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const FILES = [...'ABCDEFGH'];
  const RANKS = [8, 7, 6, 5, 4, 3, 2, 1];
  const walk = new Draft(() => table, 'move SQUARE');
  const dug = $derived(table.over ? table.latest('dug', 'walked') : table.revealing('dug'));
  const here = $derived(view.hunters[near].square);
  const read = $derived(table.latest('read', 'walked'));

  const hasBeeped = (square: string): boolean =>
    view.hunters[near].tested.includes(square) && view.beeps[near].includes(square);

  function facts(square: string): string[] {
    return [
      view.lines[near].includes(square) && 'on your line',
      view.hunters[near].tested.includes(square) &&
        (view.beeps[near].includes(square) ? 'beeped' : view.lines[near].length ? 'silent' : 'tested'),
      view.hunters[far].tested.includes(square) && `tested by ${table.name(far)}`,
      view.holes.includes(square) && 'dug',
      ...[near, far].map((seat) => view.hunters[seat].square === square && `${table.name(seat)} is here`),
    ].filter((fact) => fact !== false);
  }

  const turn = $derived.by(() => {
    if (view.round !== view.doubled_round) return `Turn ${view.round}`;
    if (view.turn === 0)
      return `Turn ${view.round}, before ${table.names([1])} get${table.you === 1 ? '' : 's'} two`;
    return `Turn ${view.round}, ${table.latest('doubled') ? 'second' : 'first'} of two`;
  });
  const line = $derived.by(() => {
    const [first, second] = view.lines[near];
    return first?.[0] === second?.[0] ? `column ${first?.[0]}` : `row ${first?.[1]}`;
  });
  const prospect = $derived.by(() => {
    if (view.beeps[near].includes(here))
      return `${here} beeped, so it is the treasure, which wins, or a mine, which loses.`;
    return `The treasure wins and a mine loses. If ${here} is empty, you miss your next turn.`;
  });
  const FINDS = { nothing: 'nothing but sand', mine: 'a mine', treasure: 'the treasure' };
</script>

<Seat {table} seat={far} tint="#1d4a6b" aside={view.hunters[far].misses_turn ? 'misses a turn' : undefined} />

<div class="felt">
  <div class="map" role="group" aria-label="The map">
    <span class="chart" aria-hidden="true"><Palm /><Compass /><Boat /><Palm /></span>
    {#each RANKS as rank (rank)}
      <span class="axis" aria-hidden="true">{rank}</span>
      {#each FILES as file (file)}
        {const square = file + rank}
        <button
          class={{
            line: view.lines[near].includes(square),
            theirs: view.hunters[far].tested.includes(square),
            hole: view.holes.includes(square),
            shared: square === here && !view.layout,
            visited: square === view.hunters[far].square && square !== here && !view.layout,
            beeped: hasBeeped(square),
          }}
          aria-label={[square, ...facts(square)].join(', ')}
          aria-pressed={walk.count(0, square) > 0}
          disabled={!table.can('move SQUARE', square)}
          onclick={() => walk.toggle(0, square)}
        >
          {#if view.layout?.treasure === square}<Treasure />
          {:else if view.layout?.mines.includes(square)}<Mine />
          {:else if hasBeeped(square)}<b>!</b>
          {:else if view.hunters[near].tested.includes(square)}×{/if}
        </button>
      {/each}
    {/each}
    <span></span>
    {#each FILES as file (file)}<span class="axis" aria-hidden="true">{file}</span>{/each}
    {#each view.layout ? [] : [far, near] as seat (seat)}
      {const { square } = $derived(view.hunters[seat])}
      <span
        class={['pawn', { own: seat === near }]}
        style:--x={FILES.indexOf(square[0])}
        style:--y={8 - Number(square[1])}
        aria-hidden="true"
      >
        {table.monogram(seat)}
      </span>
    {/each}
  </div>
  {#if dug}
    <p class="caption verdict">{table.does(dug.seat, 'dig')} {dug.square}: {FINDS[dug.find]}</p>
  {:else if !table.over}
    <p class="caption small">
      {#if read}<b>{read.square}: {read.beeps ? 'it beeps!' : 'silence.'}</b>{/if}
      {turn}: {count(view.steps, 'step')} left.
      {#if table.can('move SQUARE')}Tap a square to walk.{/if}
    </p>
  {/if}
</div>

<Seat
  {table}
  seat={near}
  tint="var(--garnet)"
  aside={view.hunters[near].misses_turn ? 'misses a turn' : undefined}
/>
{#if table.playing}
  <div class="actions pinned">
    {#if walk.isComplete()}
      <Confirm draft={walk}>Walk to {walk.value()}</Confirm>
    {:else}
      <Act {table} verb="detect" primary={!view.has_acted}>Detect {here}</Act>
      <Sure {table} verb="dig" title="Dig" warning={prospect} />
      <Act {table} verb="end" primary={view.has_acted}>End turn</Act>
    {/if}
  </div>
  <p class="small muted centred">
    The treasure and a mine are in {line}, and both beep (!). A corner mark is where {table.name(far)} has tested.
    Each of you hears only your own detector.
  </p>
{/if}

<style>
  .felt {
    padding: 0.5rem 0.6rem 0 0.2rem;
  }

  .map {
    --cell: min(2.9rem, 10.8cqi);
    position: relative;
    display: grid;
    grid-template: repeat(8, var(--cell)) 1rem / 1rem repeat(8, var(--cell));
    width: fit-content;
    margin-inline: auto;
  }

  .chart {
    position: absolute;
    inset: 0 0 1rem 1rem;
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
    place-items: center;
    border-radius: 4px;
    background: radial-gradient(circle at 45% 40%, #e6d3a3, #cdb076 70%, #a4844c);
    box-shadow:
      inset 0 0 1.2rem #5a3a12aa,
      0 3px 10px #000a;
    color: #5a3a1226;
    font-size: calc(var(--cell) * 2);
  }

  .axis {
    place-self: center;
    color: var(--muted);
    font-size: 0.72rem;
  }

  .map button {
    position: relative;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 1px solid #5a3a1233;
    border-radius: 0;
    background-color: transparent;
    color: #3b2408;
    font-size: calc(var(--cell) * 0.55);
    opacity: 1;
  }

  .map .shared {
    align-items: start;
    justify-content: start;
    line-height: 0.8;
  }

  .map .visited {
    align-items: end;
    justify-content: end;
    line-height: 0.8;
  }

  .map .line {
    border: 1px dashed #7d0f2a;
    background-color: #c9582e59;
  }

  /* A footprint on each square in reach. */
  .map button:enabled::after {
    position: absolute;
    inset: auto auto 12% 12%;
    width: 16%;
    height: 16%;
    border-radius: 50%;
    background: #3b240899;
    content: '';
  }

  .map .theirs {
    background-image: linear-gradient(225deg, #1d4a6b 22%, transparent 0);
  }

  .map .beeped {
    background-color: var(--ivory);
    color: var(--garnet);
  }

  .map .hole {
    background-image: radial-gradient(closest-side, #1d150b 68%, #7a5a2c 72% 88%, transparent 92%);
    color: var(--ink);
  }

  .map button[aria-pressed='true']:enabled {
    box-shadow: inset 0 0 0 4px var(--garnet);
  }

  .pawn {
    position: absolute;
    top: calc(var(--cell) * var(--y));
    left: calc(1rem + var(--cell) * var(--x));
    width: calc(var(--cell) * 0.66);
    border: 1px solid var(--ink);
    box-shadow: 0 2px 4px #000a;
    border-radius: 50%;
    background: #1d4a6b;
    font-size: 0.75rem;
    font-weight: 700;
    line-height: calc(var(--cell) * 0.6);
    white-space: nowrap;
    text-align: center;
    pointer-events: none;
    transition:
      top 350ms,
      left 350ms;
  }

  .own {
    background: var(--garnet);
    translate: calc(var(--cell) * 0.34) calc(var(--cell) * 0.34);
  }
</style>
