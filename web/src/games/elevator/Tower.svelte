<!-- The hundred rooms, winding up from the bottom left, with the shafts, tokens and pieces on them. -->
<script lang="ts">
  import type { Draft, Table } from '../../kit';
  import { t } from '../../wording';
  import type { Types, View } from './types.gen';

  let {
    view,
    table,
    draft,
    tint,
  }: {
    view: View;
    table: Table<Types>;
    draft: Draft<Types, 'place POINTS on ROOM', [number, number]>;
    tint: (seat: number) => string;
  } = $props();
  const floor = (room: number): number => Math.floor((room - 1) / 10);
  const x = (room: number): number => (floor(room) % 2 ? 9 - ((room - 1) % 10) : (room - 1) % 10);
  const y = (room: number): number => 9 - floor(room);
  const rooms = Array.from({ length: 100 }, (_, at) => at + 1);
  const isInReach = (room: number): boolean =>
    view.presses.length > 0 &&
    !table.over &&
    room > view.pieces[view.moving] &&
    room <= view.pieces[view.moving] + table.seats.length;
  const isPlacing = $derived(table.offers('place POINTS on ROOM'));
</script>

<div class="tower">
  <svg viewBox="0 0 10 10" aria-hidden="true">
    {#each view.lifts as { from, to } (from)}
      <rect
        class={to > from ? 'up' : 'down'}
        x={x(from) + 0.2}
        y={Math.min(y(from), y(to)) + 0.08}
        width="0.6"
        height={Math.abs(y(from) - y(to)) + 0.84}
        rx="0.25"
      />
    {/each}
  </svg>
  {#each rooms as room (room)}
    {const token = $derived(view.tokens.find((token) => token.room === room))}
    {const lift = $derived(view.lifts.find(({ from }) => from === room))}
    {const label = $derived(
      [
        t('room', { room }),
        lift && t('lift', { to: lift.to }),
        token && t('token', { points: token.points, seat: table.who(token.owner) }),
      ]
        .filter(Boolean)
        .join(', '),
    )}
    <div
      class={['room', { odd: floor(room) % 2, near: isInReach(room) }]}
      style:grid-area="{y(room) + 1} / {x(room) + 1}"
    >
      <span class="face" role="img" aria-label={label}>
        {#if token}
          <b class={['token', { double: token.points > 1 }]} style:background={tint(token.owner)}>
            {table.monogram(token.owner)}
          </b>
        {:else if lift}
          <b class={lift.to > room ? 'rises' : 'falls'}>{lift.to > room ? '▲' : '▼'}<br />{lift.to}</b>
        {:else}{room}{/if}
      </span>
      {#if isPlacing && table.offers('place POINTS on ROOM', undefined, room)}
        <button
          class="bare"
          aria-label={t('choose-room', { room })}
          data-slot="ROOM"
          value={room}
          aria-pressed={draft.count(1, room) > 0}
          onclick={() => draft.toggle(1, room)}
        ></button>
      {/if}
    </div>
  {/each}
  {#each view.pieces as room, at (at)}
    <span
      class={['piece', { rival: at, moving: view.moving === at }]}
      style:left="{x(room) * 10}%"
      style:top="{y(room) * 10}%"
      role="img"
      aria-label={t('piece-in-room', { piece: t('piece', { rival: at > 0 }), room })}
    ></span>
  {/each}
</div>

<style>
  .tower {
    position: relative;
    display: grid;
    grid-template: repeat(10, 1fr) / repeat(10, 1fr);
    width: min(100% * var(--scale, 1), 30rem);
    min-width: calc(10.5 * var(--least-tap, 0px));
    aspect-ratio: 1;
    margin-inline: auto;
    background: linear-gradient(#1b1838, #2b1426);
    font-size: clamp(max(0.66rem, 0.56rem / var(--scale, 1)), 2cqi, 0.85rem);
    line-height: 1;
  }

  svg {
    position: absolute;
    inset: 0;
    stroke-width: 0.04;
  }

  .up {
    fill: #86d9a526;
    stroke: #86d9a599;
  }

  .down {
    fill: #ff809926;
    stroke: #ff809999;
    stroke-dasharray: 0.12 0.08;
  }

  .room {
    position: relative;
    min-width: 0;
    min-height: 0;
    border-bottom: 2px solid #dcb76566;
    border-inline: 1px solid #ffffff0d;
    color: var(--muted);
  }

  .odd {
    background: #0003;
  }

  .near {
    background: #ffffff26;
    color: var(--ink);
  }

  .face,
  button,
  button[aria-pressed] {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    min-width: 0;
    min-height: 0;
    text-align: center;
  }

  button[aria-pressed='true'] {
    border: 3px solid var(--brass);
  }

  .rises {
    color: var(--good);
  }

  .falls {
    color: var(--garnet-light);
  }

  .token {
    display: grid;
    place-items: center;
    position: relative;
    width: 68%;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: 0 2px 3px #000a;
    color: var(--night);
    white-space: nowrap;
  }

  .double {
    box-shadow:
      0 1px 0 var(--night),
      0 4px 0 var(--ivory);
  }

  .double::after {
    position: absolute;
    top: -0.35em;
    right: -0.45em;
    padding-inline: 0.15em;
    border-radius: 0.3em;
    background: var(--night);
    color: var(--ink);
    font-size: 0.85em;
    content: '2';
  }

  .piece {
    position: absolute;
    width: 10%;
    height: 10%;
    border: 4px solid #fff;
    border-radius: 50%;
    pointer-events: none;
    transition:
      left 400ms,
      top 400ms;
  }

  .rival {
    border-color: var(--brass);
    border-radius: 4px;
  }

  .moving {
    z-index: 1;
    box-shadow: 0 0 12px 4px #fff9;
  }
</style>
