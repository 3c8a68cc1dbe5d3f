<!-- The squares, the pieces and the beams. Its buttons lie over the picture. -->
<script lang="ts">
  import type { Table } from '../../kit';
  import { t } from '../../wording';
  import { ROWS, SQUARES } from './constants.gen';
  import Figure from './Figure.svelte';
  import type { Placed, Ray, Types } from './types.gen';

  interface Props {
    view: Types['view'];
    table: Table<Types>;
    /** The pieces as they would stand after the move that is being tried. */
    pieces: Placed[];
    held?: string;
    onpress: (square: string) => void;
  }

  let { view, table, pieces, held, onpress }: Props = $props();
  const STEPS = { north: [0, -10], east: [10, 0], south: [0, 10], west: [-10, 0] };
  const isTurned = $derived(table.near === 1);
  const squares = $derived(isTurned ? ROWS.flat().toReversed() : ROWS.flat());
  const centre = (square: string): string =>
    `${SQUARES[square].column * 10 + 5} ${SQUARES[square].row * 10 + 5}`;
  const last = $derived(table.latest(['moved', 'turned']));
  const touched = $derived(last?.type === 'moved' ? [last.from, last.to] : [last?.square]);

  const line = ({ from, heading }: Ray): string => `M${centre(from)}l${STEPS[heading].join(' ')}`;

  function label(square: string): string {
    const piece = view.pieces.find((placed) => placed.square === square)?.piece;
    if (!piece) return square;
    const [owner, kind] = [table.who(piece.owner), t('kind', { kind: piece.kind })];
    if (piece.kind === 'king') return t('piece', { square, owner, kind });
    const facing = ['triangle', 'splitter'].includes(piece.kind)
      ? t('slant', { slant: piece.facing })
      : t('heading', { heading: piece.facing });
    return t('facing-piece', { square, owner, kind, facing });
  }
</script>

<div class="field">
  <div class="squares" role="group" aria-label={t('squares')}>
    {#each squares as square, at (square)}
      {const { file, rank, column, row } = $derived(SQUARES[square])}
      {const isTarget = $derived(held !== undefined && table.can('move SQUARE SQUARE', held, square))}
      <button
        class={{ dark: (column + row) % 2, target: isTarget, touched: touched.includes(square) }}
        aria-label={label(square)}
        data-slot="SQUARE"
        value={square}
        aria-pressed={square === held}
        disabled={!isTarget && !table.can('turn SQUARE SIDE', square)}
        onclick={() => onpress(square)}
      >
        {#if at % ROWS.length === 0}<span class="rank">{rank}</span>{/if}
        {#if at >= squares.length - ROWS.length}<span class="file">{file}</span>{/if}
      </button>
    {/each}
  </div>
  <svg viewBox="0 0 80 80" aria-hidden="true">
    <g transform={isTurned ? 'rotate(180 40 40)' : undefined}>
      {#key view.moves}
        <g class={['beams', { faint: held || !view.moves }]}>
          {#each view.rays as ray, at (at)}
            <path
              class={{ second: ray.owner }}
              d={line(ray)}
              pathLength="1"
              style:animation-delay="{Math.min(ray.distance, 24) * 35}ms"
            />
          {/each}
        </g>
        {#each table.inSuspense || table.over ? view.struck : [] as { square, piece } (square)}
          <g transform="translate({centre(square)})">
            <g class="struck"><circle r="4.6" /><Figure {piece} /></g>
          </g>
        {/each}
      {/key}
      {#each pieces as { square, piece } (square)}
        <g transform="translate({centre(square)}) rotate({isTurned && piece.kind === 'king' ? 180 : 0})">
          <Figure {piece} />
        </g>
      {/each}
    </g>
  </svg>
</div>

<style>
  .field {
    position: relative;
    width: min(100% * var(--scale, 1), 27rem);
    margin-inline: auto;
  }

  .squares {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
  }

  .squares > button:is(:enabled, :disabled) {
    position: relative;
    min-width: 0;
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border: none;
    border-radius: 0;
    background: #2c1b21;
    opacity: 1;
  }

  .squares > button.dark:is(:enabled, :disabled) {
    background: #1b1014;
  }

  .touched {
    box-shadow: inset 0 0 0 40px #ffffff1a;
  }

  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--ink);
  }

  .target::after {
    padding: 11%;
    border-radius: 50%;
    background: var(--good);
    content: '';
  }

  .rank,
  .file {
    position: absolute;
    color: var(--muted);
    font-size: 0.55rem;
    line-height: 1;
  }

  .rank {
    inset: 1px auto auto 1px;
  }

  .file {
    inset: auto 1px 1px auto;
  }

  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .beams {
    filter: drop-shadow(0 0 1px #ff4d6d);
    transition: opacity 200ms;
  }

  .beams path {
    stroke: #ff4d6d;
    stroke-dasharray: 1;
    stroke-width: 0.7;
    animation: travel 35ms linear backwards;
  }

  .beams .second {
    stroke: #7ef0ff;
    stroke-width: 0.4;
  }

  .faint {
    opacity: 0.45;
  }

  .struck {
    opacity: 0.6;
    animation: burn 900ms var(--suspense) backwards;
  }

  .struck circle {
    fill: #ff4d6d88;
  }

  @keyframes travel {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes burn {
    from {
      opacity: 1;
      scale: 1.25;
    }
  }
</style>
