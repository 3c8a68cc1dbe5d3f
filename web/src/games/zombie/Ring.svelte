<!-- Everyone in a ring, joined by a line for each touch. -->
<script lang="ts">
  import Undead from '~icons/game-icons/raise-zombie';
  import { Person, placeInRing, type Dealings, type Table } from '../../kit';
  import { t } from '../../wording';
  import type { Touch, Types, View } from './types.gen';

  interface Props {
    view: View;
    table: Table<Types>;
    dealings: Dealings<Touch>;
    /** The period whose touches are drawn boldly. */
    period: number;
  }

  let { view, table, dealings, period }: Props = $props();

  const size = $state({ width: 0, height: 0 });
  const seats = $derived(table.side('competitors'));

  /** In percent of the board, with the viewer at the bottom. */
  function place(seat: number, reach = 1): { x: number; y: number } {
    const { across, along } = placeInRing((seat - (table.you ?? 0)) / seats.length, size.width, size.height);
    return { x: 50 - 41 * reach * across, y: 49 + 39 * reach * along };
  }

  function note(seat: number): string | undefined {
    if (view.fates.length) return t('points', { n: view.fates[seat].points });
    if (table.playing && dealings.from(seat)) return t('flag');
    return table.playing && dealings.to(seat) ? t('asked') : undefined;
  }
</script>

<div
  class={['ring', { packed: seats.length > 12 }]}
  role="group"
  aria-label={t('players')}
  bind:clientWidth={size.width}
  bind:clientHeight={size.height}
>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each view.touches as { pair, period: when }, at (at)}
      {const [from, to] = $derived(pair.map((seat) => place(seat, 0.72)))}
      <path
        d="M{from.x} {from.y}Q{(from.x + to.x + 50) / 3} {(from.y + to.y + 49) / 3} {to.x} {to.y}"
        class={{ now: when === period, mine: pair.some((seat) => seat === table.you) }}
      />
    {/each}
  </svg>
  {#each seats as seat (seat)}
    {const { x, y } = $derived(place(seat))}
    {const isZombie = $derived(view.fates.at(seat)?.is_zombie ?? view.players[seat]?.began_as_zombie)}
    <button
      style:left="{x}%"
      style:top="{y}%"
      style:--tint={isZombie ? '#2f6b34' : 'var(--raised)'}
      class={{ calling: table.playing && dealings.from(seat) }}
      data-slot="SEAT"
      value={table.name(seat)}
      aria-pressed={table.playing && seat === dealings.partner}
      disabled={!table.can('touch SEAT', table.name(seat))}
      onclick={() => (dealings.approached = seat)}
    >
      {#if isZombie}
        <Person {table} {seat} note={note(seat)}><Undead /></Person><span class="unseen">
          {t('is-zombie')}
        </span>
      {:else}
        <Person {table} {seat} note={note(seat)} />
      {/if}
    </button>
  {/each}
</div>

<style>
  .ring {
    position: relative;
    height: calc(min(96cqi, 25rem) * (var(--scale, 1) * 0.6 + 0.4));
  }

  .packed {
    --size: clamp(1.6rem, 5cqi, 2.2rem);
    height: calc(min(120cqi, 30rem) * (var(--scale, 1) * 0.6 + 0.4));
  }

  svg {
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke: #ffffff38;
    stroke-dasharray: 2 4;
    stroke-linecap: round;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  .now {
    stroke: #e9d9cfb0;
    stroke-dasharray: none;
  }

  .mine {
    stroke: var(--brass);
    stroke-width: 3;
  }

  .ring button {
    position: absolute;
    padding: 2px 0;
    border: 2px solid transparent;
    background: none;
    opacity: 1;
    translate: -50% -50%;
  }

  .ring .calling {
    border-color: var(--garnet-light);
  }

  .ring [aria-pressed='true'] {
    border-color: var(--brass);
  }
</style>
