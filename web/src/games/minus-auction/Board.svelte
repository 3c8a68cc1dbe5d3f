<script lang="ts">
  import { Act, Chips, Garnets, Seat, Stages, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import Cubes from './Cubes.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { lot, pot, sold, bidders } = $derived(view);
  const allCubes = $derived(view.all_cubes?.toSorted((a, b) => b - a) ?? []);
  const minus = (number: number): string => String(number).replace('-', '−');
  const owner = (cube: number): number => bidders.findIndex(({ cubes }) => cubes.includes(cube));
  /** "Lots 1–8", "9–16" and so on. */
  const sessions = (lots: number, size: number): string[] =>
    Array.from({ length: lots / size }, (_, at) => {
      const range = `${at * size + 1}–${(at + 1) * size}`;
      return at ? range : t('first-lots', { range });
    });
  const taken = $derived(table.latest('taken'));
</script>

{#if view.lots && view.lots_between_breaks}
  <Stages
    stages={sessions(view.lots, view.lots_between_breaks)}
    at={Math.floor(sold / view.lots_between_breaks)}
  />
{/if}

<div class="felt stack">
  <div class="block">
    <span class="label">{lot === null ? t('sold', { sold }) : t('lot', { lot: sold + 1 })}</span>
    {#key lot}
      <span
        class={['lot display arrives', { empty: lot === null }]}
        role="img"
        aria-label={lot === null ? t('no-cube') : t('cube', { cube: lot })}
      >
        {lot === null ? '' : minus(lot)}
      </span>
    {/key}
    <span class="pot">
      <Chips amount={pot.chips} label={t('pot')} from="below" />
      {#if pot.garnets}<Garnets amount={pot.garnets} />{/if}
    </span>
  </div>
  <div
    class="range"
    role="img"
    aria-label={t('unseen', { cubes: allCubes.filter((cube) => cube !== lot && owner(cube) < 0).join(', ') })}
  >
    {#each allCubes as cube (cube)}
      <span class={{ up: cube === lot, gone: owner(cube) >= 0, mine: owner(cube) === table.you }}>
        {-cube}
      </span>
    {/each}
  </div>
  <p class="caption small muted">
    {#if table.over}
      {view.to_come.length === 1 ? t('set-aside', { cube: minus(view.to_come[0]) }) : ''}
    {:else if taken}
      {t('taken', { seat: table.who(taken.seat), cube: minus(taken.cube), chips: taken.chips })}
      {#if lot === null}{t('break')}{/if}
    {/if}
  </p>
</div>

{#if table.playing && lot !== null}
  <div class="actions">
    <Act {table} verb="take" primary>{t('take', { cube: minus(lot) })}</Act>
    <Act {table} verb="pass">{t('pass')}</Act>
    <Act {table} verb="pass garnet" optional>
      <Rich text={t('pass-garnet', { garnet: slot('garnet') })}>
        {#snippet garnet()}<Garnets amount={1} />{/snippet}
      </Rich>
    </Act>
  </div>
{/if}

<ul class="plain-list">
  {#each bidders as { chips, cubes, score }, seat (seat)}
    <li class={{ up: table.isAwaited(seat) }}>
      <Seat {table} {seat} compact>
        {#snippet note()}{t('chips', { chips })}{#if table.seats[seat].garnets}&nbsp;<Garnets
              amount={table.seats[seat].garnets}
            />{/if}{/snippet}
      </Seat>
      <Cubes {cubes} owner={table.who(seat)} />
      <b class={['display', { own: seat === table.you }]}>{minus(score)}</b>
    </li>
  {/each}
</ul>

<style>
  .felt {
    gap: 0.4rem;
    padding-bottom: 0.3rem;
  }

  .block {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 1rem;
    place-items: center;
  }

  .lot {
    --from: -2rem;
    display: grid;
    place-items: center;
    width: clamp(4rem, 16cqi, 6rem);
    aspect-ratio: 1;
    border-radius: 12%;
    background: linear-gradient(150deg, #fffdf7, var(--ivory));
    box-shadow:
      2px 2px 0 #b9ad96,
      4px 4px 0 #a79c88,
      6px 6px 0 #8f8470;
    color: var(--garnet);
    font-size: clamp(1.9rem, 7cqi, 2.8rem);
    white-space: nowrap;
  }

  .empty {
    border: 1px dashed var(--brass-deep);
    background: none;
    box-shadow: none;
  }

  .pot {
    display: grid;
    justify-items: center;
  }

  .range {
    display: grid;
    grid-template-columns: repeat(17, 1fr);
    gap: 1px;
    margin-top: 0.3rem;
    font-size: clamp(0.62rem, 2cqi, 0.85rem);
    text-align: center;
    white-space: nowrap;
  }

  .range span {
    border-radius: 3px;
    background: #ffffff1a;
  }

  .range .gone {
    background: none;
    color: var(--muted);
    text-decoration: line-through;
  }

  .range .mine {
    background: var(--ivory);
    color: var(--night);
    text-decoration: none;
  }

  .range .up {
    background: var(--garnet);
    outline: 2px solid var(--brass);
  }

  li {
    display: grid;
    grid-template-columns: max(7.4rem, var(--smallest-text, 0px) * 10) 1fr auto;
    gap: 0.2rem;
    align-items: center;
    padding: 0.15rem 0.4rem;
    border: 1px solid transparent;
    border-radius: 10px;
  }

  li.up {
    border-color: var(--brass);
    box-shadow: inset 4px 0 var(--brass);
  }

  b {
    font-size: 1.2rem;
    white-space: nowrap;
  }

  .own {
    color: var(--brass);
  }
</style>
