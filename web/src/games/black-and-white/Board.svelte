<script lang="ts">
  import { Confirm, Draft, Pick, Seat, Tile, type BoardProps } from '../../kit';
  import { t } from '../../wording';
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

  function describe(laid: Laid | null | undefined): string {
    if (!laid) return t('no-tile');
    const { colour, tile } = laid;
    return tile === null ? t('hidden-tile', { colour }) : t('tile', { colour, tile });
  }
</script>

{#snippet piece(laid: Laid | null | undefined)}
  <Tile tone={laid?.colour} label={describe(laid)}>
    {laid?.tile}
  </Tile>
{/snippet}

{#snippet faceDownRack(seat: number)}
  <div class="rack small-tiles" role="group" aria-label={t('rack', { seat: table.who(seat) })}>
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
        <span class="label one-line">{table.title(seat)}</span>
      </div>
    {/each}
  </div>
  {#if scored}
    <p class="caption verdict">
      {scored.winner === null ? t('tie') : t('wins-hand', { seat: table.who(scored.winner) })}
    </p>
  {:else if !table.over}
    {const [hand, seat, answers] = $derived([view.hands.length + 1, table.who(view.turn), !!view.lead])}
    <p class="caption muted">
      {view.game > 1
        ? t('to-play-in-rerun', { game: view.game, hand, seat, answers })
        : t('to-play', { hand, seat, answers })}
    </p>
  {/if}
  <ol class="track plain-list small-tiles" aria-label={t('history')}>
    {#each { length: view.tiles }, at (at)}
      {const hand = $derived(view.hands.at(at))}
      <li aria-hidden={!hand}>
        {@render piece(hand?.laid[far])}
        {#if hand}
          {const [mark, words] = $derived(
            hand.winner === null
              ? ['=', t('tied')]
              : [hand.winner === far ? '▲' : '▼', t('wins', { seat: table.who(hand.winner) })],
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
  <div class="rack own" role="group" aria-label={t('own-rack')}>
    {#each view.racks[near].tiles as tile (tile)}
      <Pick draft={lay} value={tile}>{@render piece({ tile, colour: colourOf(tile) })}</Pick>
    {/each}
  </div>
  <Confirm draft={lay} idle={table.can('play TILE') ? t('choose') : t('wait')}>
    {t('lay', { tile: String(lay.value()) })}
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
    grid-template-columns: minmax(0, 1fr);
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
