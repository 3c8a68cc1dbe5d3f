<script lang="ts">
  import Gavel from '~icons/game-icons/gavel';
  import { Act, Garnets, sign, Stepper, Tile, moveKey, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Tiles from './Tiles.svelte';
  import Tray from './Tray.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { bid, fates, lots, mystery_cube: mystery } = $derived(view);
  const me = $derived(table.mine(view.bidders));
  const hammered = $derived(table.revealing('hammered'));
  const lot = $derived(hammered || table.over ? fates.length - 1 : fates.length);
  const isMystery = $derived(lots.at(lot)?.length === 0 && !view.is_break);
  const range = $derived(isMystery ? table.range('bid AMOUNT') : undefined);
  let garnets = $state(1);

  function outcome(at: number): string {
    const fate = fates.at(at);
    if (fate?.type === 'sold') return t('sold', { seat: table.who(fate.to) });
    return t('lot-state', { state: fate ? fate.type : at === lot ? 'next' : 'later' });
  }
</script>

<div class="felt stack">
  <div class="block">
    {#if view.is_break && !hammered}
      <p class="display">{t('break', { n: lot + 1 })}</p>
    {:else if lot >= 0}
      <span class="label">
        <span class={['gavel', { struck: hammered }]}><Gavel /></span><br />{t('lot', { n: lot + 1 })}
      </span>
      {#key lot}
        <span class="arrives">
          {#if isMystery}<span class="cube large">{mystery ?? '?'}</span>{:else}<Tiles
              tiles={lots[lot]}
            />{/if}
        </span>
      {/key}
      {#if fates.length > lot}
        <span class="verdict">{outcome(lot)}</span>
      {:else if bid}
        {#key bid.amount}
          <span class="standing arrives">
            {#if isMystery}<Garnets amount={bid.amount} />{:else}<span class="cube">{bid.amount}</span>{/if}
            {table.title(bid.seat)}
          </span>
        {/key}
      {:else}
        <span class="muted small">{isMystery ? t('mystery') : t('no-bid')}</span>
      {/if}
    {/if}
  </div>
  <ol class="lots plain-list" aria-label={t('lots')}>
    {#each lots as tiles, at (at)}
      <li class={{ gone: at < lot || table.over }} aria-current={at === lot && !table.over}>
        {tiles.map(sign).join('') || '?'}<span class="unseen">, {outcome(at)}</span>
      </li>
    {/each}
  </ol>
</div>

{#if me && table.playing}
  {#if isMystery}
    {#if range}<Stepper bind:value={garnets} {...range} label={t('garnets')} />{/if}
    <div class="actions">
      <Act {table} verb="pass at AMOUNT" values={[bid?.amount ?? 0]}>{t('pass')}</Act>
      <Act {table} verb="bid AMOUNT" values={[garnets]} primary>{t('bid-garnets', { n: garnets })}</Act>
    </div>
  {:else if mystery !== undefined}
    {const hasMystery = $derived(me.cubes.includes(mystery))}
    <p class="small muted centred">
      {table.offers('ready') ? t('hint-in-break') : t('hint', { target: view.target ?? '' })}
    </p>
    <div class="cubes" role="group" aria-label={t('your-cubes')}>
      {#each { length: hasMystery ? mystery : mystery - 1 }, at (at)}
        {const voids = $derived(bid?.amount === at + 1 && table.can('bid AMOUNT', at + 1))}
        <button
          class={['cube', { spent: !me.cubes.includes(at + 1), voids }]}
          aria-label={voids ? t('void-with', { n: at + 1 }) : t('bid', { n: at + 1 })}
          data-move={moveKey('bid AMOUNT', [at + 1])}
          disabled={!table.can('bid AMOUNT', at + 1)}
          onclick={() => table.play('bid AMOUNT', at + 1)}
        >
          {at + 1}{#if voids}<small>{t('lot-state', { state: 'void' })}</small>{/if}
        </button>
      {/each}
      <span class={{ wide: !hasMystery }}>
        <Act {table} verb="pass at AMOUNT" values={[bid?.amount ?? 0]}>{t('pass')}</Act>
      </span>
    </div>
  {/if}
  <Tray tiles={me.tiles} />
{/if}

<ul class="bidders plain-list" aria-label={t('bidders')}>
  {#each view.bidders as { cubes, tiles, sum }, seat (seat)}
    {#if seat !== table.you || !table.playing}
      <li>
        <span class="who">
          <b>{table.title(seat)}</b>
          <span class="purse muted small">
            <span class="unseen">{t('cubes')} </span>
            {#each cubes as cube (cube)}<span class="cube">{cube}</span>{:else}{t('no-cubes')}{/each}
          </span>
        </span>
        {#if tiles.length}<Tiles tiles={sum?.tiles ?? tiles} />{:else}<Tile label={t('no-tiles')} />{/if}
        {#if sum}<b class="display">= {sum.value}</b>{/if}
      </li>
    {/if}
  {/each}
</ul>

<style>
  .felt {
    gap: 0.5rem;
    padding: 0.5rem;
  }

  .block {
    --size: clamp(3.4rem, 13cqi, 5.5rem);
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.5rem;
    align-items: center;
    min-height: calc(var(--size) * 1.3);
    text-align: center;
  }

  .block p {
    grid-column: 1 / -1;
  }

  .standing {
    display: grid;
    justify-items: center;
    font-size: 0.85rem;
  }

  .cube {
    display: inline-grid;
    gap: 0;
    place-content: center;
    width: 2.6rem;
    height: 2.6rem;
    padding: 0;
    border: 0;
    border-radius: 7px;
    background: linear-gradient(150deg, #f0d48c, var(--brass));
    box-shadow: inset -3px -3px 0 #0004;
    color: var(--night);
    font-size: 1.25rem;
    font-weight: 700;
    line-height: 1;
  }

  .purse {
    display: flex;
    gap: 1px;
  }

  .purse .cube {
    width: 1.45em;
    height: 1.45em;
    border-radius: 3px;
    box-shadow: inset -1px -1px 0 #0004;
    font-size: clamp(0.66rem, 2.2cqi, 0.9rem);
  }

  .gavel {
    display: inline-block;
    color: var(--brass);
    font-size: calc(var(--size) * 0.55);
    line-height: 1;
    rotate: -25deg;
    transition: rotate 120ms var(--suspense);
  }

  .struck {
    rotate: 15deg;
  }

  .large {
    width: var(--size);
    height: var(--size);
    font-size: 2rem;
  }

  .cubes {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 4.5rem));
    gap: 0.35rem;
    justify-content: center;
  }

  .cubes .cube {
    width: auto;
    height: auto;
  }

  .cubes > span {
    display: grid;
  }

  .cubes > span > :global(button) {
    padding: 0;
  }

  .wide {
    grid-column: span 2;
  }

  .spent {
    outline: 1px dashed var(--line);
    background: none;
    box-shadow: none;
    color: var(--muted);
  }

  .voids {
    background: var(--garnet);
    color: var(--ink);
  }

  small {
    font-size: 0.65rem;
  }

  .lots {
    display: grid;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    gap: 2px;
    font-size: clamp(0.68rem, 2.4cqi, 1rem);
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }

  .lots li {
    position: relative;
    padding-block: 0.2rem;
    border-radius: 4px;
    background: #ffffff1a;
  }

  .lots .gone {
    background: none;
    color: var(--muted);
    font-weight: 400;
  }

  .lots [aria-current='true'] {
    background: var(--brass);
    color: var(--night);
  }

  .bidders li {
    --size: 1.6rem;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }

  .bidders .display {
    color: var(--brass);
    white-space: nowrap;
  }

  .who {
    position: relative;
    display: grid;
    flex: 1 0 6rem;
    line-height: 1.2;
  }
</style>
