<script lang="ts">
  import { Act, Confirm, Draft, Pick, Seat, Sure, Tile, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Belt from './Belt.svelte';
  import { LETTERS } from './constants.gen';
  import Figure from './Figure.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const flip = new Draft(() => table, 'flip LETTER');
  const flipped = $derived(table.revealing('flipped'));
  const grid = $derived(view.grid ?? table.revealing('glimpsed')?.grid);
  const turn = $derived(flipped?.seat ?? view.turn);
  const letter = $derived(flip.value());
  const target = $derived(view.belts[turn].target);
  const named = (symbol: string): string => t('symbol', { symbol });
</script>

{#snippet side(seat: number)}
  <Seat {table} {seat} score={view.belts[seat].token} compact />
{/snippet}
{#snippet belt(seat: number)}
  <Belt belt={view.belts[seat]} owner={table.title(seat)} isMoving={seat === turn} />
{/snippet}

{@render side(table.far)}
{@render belt(table.far)}

<div class="felt">
  <div class="grid" role="group" aria-label={t('grid')}>
    {#each LETTERS as name, at (name)}
      {const symbol = $derived(flipped?.letter === name ? flipped.symbol : grid?.[at])}
      <Pick draft={flip} value={name}>
        {#if symbol}
          <span class={['turned', { chosen: flipped?.letter === name }]}>
            <Figure {symbol} /><b>{name}</b>
          </span>
        {:else}
          <Tile tone="black" label={name}>{name}</Tile>
        {/if}
      </Pick>
    {/each}
  </div>
  <div class="caption" aria-live="assertive">
    {#if flipped}
      <p class="verdict">
        {t('flipped', { letter: flipped.letter, symbol: named(flipped.symbol), found: flipped.is_found })}
      </p>
    {:else if grid && !view.grid}
      <p class="verdict">{t('look')}<span class="unseen">: {grid.map(named).join(', ')}</span></p>
    {:else if target && !table.over}
      <p class="muted">{t('needs', { seat: table.who(turn), symbol: named(target) })}</p>
    {/if}
  </div>
</div>

{@render belt(table.near)}
{@render side(table.near)}

{#if table.playing}
  <div class="actions">
    {#if table.offers('peek')}
      <Sure {table} verb="peek" title={t('peek')} warning={t('peek-warning')} />
    {/if}
    {#if table.offers('triple LETTER')}
      <Act {table} verb="triple LETTER" values={[letter]} onsent={() => flip.clear()}>{t('triple')}</Act>
    {/if}
    <Confirm draft={flip} idle={table.can('flip LETTER') ? t('choose') : t('wait')}>
      {t('flip', { letter: letter ?? '' })}
    </Confirm>
  </div>
{/if}

<style>
  .felt {
    padding: 0.5rem 0.5rem 0.2rem;
  }

  .grid {
    --size: clamp(3rem, 10cqi, 3.8rem);
    display: grid;
    grid-template-columns: repeat(4, auto);
    justify-content: center;
  }

  .turned {
    position: relative;
    display: flex;
    animation: turn 250ms;
  }

  .chosen {
    filter: drop-shadow(0 0 8px var(--brass));
  }

  b {
    position: absolute;
    top: 0;
    left: 4px;
    color: var(--night);
    font-size: 0.7rem;
  }

  @keyframes turn {
    from {
      transform: rotateY(90deg);
    }
  }
</style>
