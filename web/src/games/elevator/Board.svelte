<script lang="ts">
  import { Act, Confirm, copies, Draft, Pick, type BoardProps } from '../../kit';
  import { oklch } from '../../kit/colour';
  import { Rich, slot, t } from '../../wording';
  import Tower from './Tower.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const place = new Draft(() => table, 'place POINTS on ROOM', [1, 1]);
  const tint = (seat: number): string => oklch(0.8, 0.13, 20 + (360 * seat) / view.points.length);
  const hand = $derived(table.mine(view.in_hand) ?? []);
  const isPlacing = $derived(view.in_hand.some((tokens) => tokens.length));
  const moved = $derived(table.latest('moved'));
  const scored = $derived(table.latest('scored', 'moved'));
  const pressed = $derived(table.mine(view.presses));

  $effect.pre(() => {
    if (hand.length && !hand.includes(Number(place.value()))) place.set(0, hand.slice(-1));
  });
</script>

<ul class="row centred plain-list small">
  {#each view.points as points, seat (seat)}
    <li>
      <b class="token" style:background={tint(seat)} aria-hidden="true">{table.monogram(seat)}</b>
      {table.title(seat)}
      {#key points}<b class="display arrives">{points}</b>{/key}
    </li>
  {/each}
</ul>

<div class="felt"><Tower {view} {table} draft={place} {tint} /></div>

{#if moved}
  {const { steps, stop, to } = $derived(moved)}
  <p class="caption small">
    {stop === to ? t('moved', { steps, stop }) : t('rode', { steps, stop, to, up: to > stop })}
    {#if scored}<b>
        {t('scored', { seat: table.who(scored.token.owner), points: scored.token.points })}
      </b>{/if}
  </p>
{/if}

{#if table.playing && isPlacing && hand.length}
  {#if !moved}<p class="caption small">{t('how-to-place')}</p>{/if}
  <div class="actions controls">
    {#each new Set(hand) as points (points)}
      <Pick draft={place} value={points} enabled>
        <span class="small">{t('points', { points })} ×{copies(hand, points)}</span>
      </Pick>
    {/each}
    <Confirm draft={place} idle={table.offers('place POINTS on ROOM') ? t('choose') : t('wait')}>
      {t('place', { room: place.value(1) ?? '' })}
    </Confirm>
  </div>
{:else if !isPlacing && !table.over}
  <div class="stack controls">
    <p class="centred small">
      <Rich text={t('moves-next', { piece: slot('piece'), room: view.pieces[view.moving] })}>
        {#snippet piece()}<b>{view.moving ? '□' : '○'} {t('piece', { rival: view.moving > 0 })}</b>{/snippet}
      </Rich>
      {t('all-press', { players: table.seats.length, guests: table.side('helpers').length > 0 })}
    </p>
    {#if table.playing}
      <div class="actions">
        <Act {table} verb="stay" chosen={pressed === false}>{t('stay')}</Act>
        <Act {table} verb="go" chosen={pressed === true}>{t('go')}</Act>
      </div>
    {/if}
  </div>
{/if}

<style>
  .felt {
    padding: 0.4rem;
    border-radius: 12px;
  }

  ul {
    gap: 0.1rem 0.9rem;
  }

  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  li .display {
    font-size: 1.15rem;
  }

  .token {
    width: 1.5rem;
    border-radius: 50%;
    font-size: 0.72rem;
    white-space: nowrap;
    color: var(--night);
    line-height: 1.5rem;
  }

  .controls {
    gap: 0.3rem;
  }
</style>
