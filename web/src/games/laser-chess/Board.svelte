<script lang="ts">
  import { Act, Seat, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Field from './Field.svelte';
  import type { Heading, Placed, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const CLOCKWISE: Heading[] = ['north', 'east', 'south', 'west'];
  const SIDES = ['left', 'right'] as const;
  const moves = $derived(view.moves);
  /** The piece in hand, and the square or side that is being tried with it. A new position drops it. */
  let trial: { held?: string; to?: string; turn?: (typeof SIDES)[number]; moves: number } = $derived({
    moves,
  });
  const { held, to, turn } = $derived(trial);
  const struck = $derived(table.revealing('struck'));

  const pieces = $derived(
    view.pieces.map(({ square, piece }): Placed => {
      if (square !== held) return { square, piece };
      if (!turn) return { square: to ?? square, piece };
      return {
        square,
        piece: {
          ...piece,
          facing: CLOCKWISE[(CLOCKWISE.indexOf(piece.facing) + (turn === 'right' ? 1 : 3)) % 4],
        },
      };
    }),
  );

  function press(square: string): void {
    trial =
      held && table.can('move SQUARE SQUARE', held, square)
        ? { moves, held, to: square }
        : { moves, held: square === held ? undefined : square };
  }

  const left = (seat: number): number => view.pieces.filter(({ piece }) => piece.owner === seat).length;
</script>

{#snippet player(seat: number)}
  <Seat
    {table}
    {seat}
    score={left(seat)}
    aside={seat ? t('hollow') : t('gold')}
    tint={seat ? '#1d4a6b' : 'var(--brass-deep)'}
  />
{/snippet}

{@render player(table.far)}

<div class="felt stack">
  <Field {view} {table} {pieces} {held} onpress={press} />
  {#if struck}
    <p class="caption verdict">
      {t('struck', { owner: table.who(struck.owner), kind: t('kind', { kind: struck.kind }) })}
    </p>
  {:else}
    <p class="caption muted small">
      {t('mirrors')}
      {view.one_beam ? t('one-beam') : t('both-beams')}
    </p>
  {/if}
</div>

{@render player(table.near)}

{#if table.playing}
  <div class="actions">
    {#each SIDES as side (side)}
      <button
        aria-label={t('turn', { side })}
        data-slot="SIDE"
        value={side}
        aria-pressed={turn === side}
        disabled={!held || !table.can('turn SQUARE SIDE', held, side)}
        onclick={() => (trial = { moves, held, turn: side })}
      >
        {side === 'left' ? '↺' : '↻'}
      </button>
    {/each}
    {#if held && to}
      <Act {table} verb="move SQUARE SQUARE" values={[held, to]} primary>
        {t('move-and-fire', { from: held, to })}
      </Act>
    {:else if held && turn}
      <Act {table} verb="turn SQUARE SIDE" values={[held, turn]} primary>
        {t('turn-and-fire', { square: held })}
      </Act>
    {:else}
      <button class={{ asking: table.isAwaited(table.you) && !table.inSuspense }} disabled>
        {held ? t('choose-move') : t('choose-piece')}
      </button>
    {/if}
  </div>
{/if}

<style>
  .felt {
    gap: 0.2rem;
    padding: 0.5rem 0.4rem 0.1rem;
  }

  .actions {
    background: var(--night);
  }

  [aria-label^='Turn'] {
    flex: 0 0 3rem;
    padding: 0;
    font-size: 1.4rem;
  }
</style>
