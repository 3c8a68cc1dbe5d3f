<script lang="ts">
  import Compass from '~icons/game-icons/compass';
  import Palm from '~icons/game-icons/palm-tree';
  import Boat from '~icons/game-icons/sailboat';
  import Mine from '~icons/noto/bomb';
  import Treasure from '~icons/noto/gem-stone';
  import { Act, Confirm, Draft, Seat, Sure, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import { ROWS, SQUARES } from './constants.gen';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const walk = new Draft(() => table, 'move SQUARE');
  const dug = $derived(table.over ? table.latest('dug', 'walked') : table.revealing('dug'));
  const here = $derived(view.hunters[near].square);
  const read = $derived(table.latest('read', 'walked'));

  const hasBeeped = (square: string): boolean =>
    view.hunters[near].tested.includes(square) && view.beeps[near].includes(square);

  function facts(square: string): string[] {
    return [
      view.lines[near].includes(square) && t('on-line'),
      view.hunters[near].tested.includes(square) &&
        (view.beeps[near].includes(square)
          ? t('beeped')
          : view.lines[near].length
            ? t('silent')
            : t('tested')),
      view.hunters[far].tested.includes(square) && t('tested-by', { seat: table.who(far) }),
      view.holes.includes(square) && t('hole'),
      ...[near, far].map(
        (seat) => view.hunters[seat].square === square && t('is-here', { seat: table.who(seat) }),
      ),
    ].filter((fact) => fact !== false);
  }

  const turn = $derived.by(() => {
    const { round: turn, steps } = view;
    if (turn !== view.doubled_round) return t('turn', { turn, steps });
    if (view.turn === 0) return t('turn-before-double', { turn, steps, seat: table.who(1) });
    return t('doubled-turn', { turn, steps, second: !!table.latest('doubled') });
  });
  const key = $derived.by(() => {
    const line = view.lines[near].map((square) => SQUARES[square]);
    const first = line.at(0);
    const isColumn = line.every(({ file }) => file === first?.file);
    return t('key', { isColumn, line: (isColumn ? first?.file : first?.rank) ?? '', seat: table.who(far) });
  });
  const prospect = $derived(
    view.beeps[near].includes(here) ? t('dig-beeped', { square: here }) : t('dig-blind', { square: here }),
  );
</script>

<Seat
  {table}
  seat={far}
  tint="#1d4a6b"
  aside={view.hunters[far].misses_turn ? t('misses-turn') : undefined}
/>

<div class="felt">
  <div class="map" role="group" aria-label={t('map')}>
    <span class="chart" aria-hidden="true"><Palm /><Compass /><Boat /><Palm /></span>
    {#each ROWS as row (row)}
      <span class="axis" aria-hidden="true">{SQUARES[row[0]].rank}</span>
      {#each row as square (square)}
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
          data-slot="SQUARE"
          value={square}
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
    {#each ROWS[0] as square (square)}<span class="axis" aria-hidden="true">
        {SQUARES[square].file}
      </span>{/each}
    {#each view.layout ? [] : [far, near] as seat (seat)}
      {const { square } = $derived(view.hunters[seat])}
      <span
        class={['pawn', { own: seat === near }]}
        style:--x={SQUARES[square].column}
        style:--y={SQUARES[square].row}
        aria-hidden="true"
      >
        {table.monogram(seat)}
      </span>
    {/each}
  </div>
  {#if dug}
    <p class="caption verdict">
      {t('dug', { seat: table.who(dug.seat), square: dug.square, find: dug.find })}
    </p>
  {:else if !table.over}
    <p class="caption small">
      {#if read}<b>{t('reading', { square: read.square, beeps: read.beeps })}</b>{/if}
      {turn}
      {#if table.can('move SQUARE')}{t('choose')}{/if}
    </p>
  {/if}
</div>

<Seat
  {table}
  seat={near}
  tint="var(--garnet)"
  aside={view.hunters[near].misses_turn ? t('misses-turn') : undefined}
/>
{#if table.playing}
  <div class="actions">
    {#if walk.isComplete()}
      <Confirm draft={walk}>{t('walk', { square: walk.value() ?? '' })}</Confirm>
    {:else}
      <Act {table} verb="detect" primary={!view.has_acted}>{t('detect', { square: here })}</Act>
      <Sure {table} verb="dig" title={t('dig')} warning={prospect} />
      <Act {table} verb="end" primary={view.has_acted}>{t('end')}</Act>
    {/if}
  </div>
  <p class="caption small muted">{key}</p>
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
    background-repeat: no-repeat;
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
