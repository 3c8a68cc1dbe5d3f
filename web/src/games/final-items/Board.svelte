<script lang="ts">
  import { Act, Confirm, Draft, Pick, Seat, type BoardProps } from '../../kit';
  import type { Lot, Power, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const verb = $derived(table.offers('void ITEM') ? 'void ITEM' : 'copy ITEM');
  const draft = $derived(new Draft(() => table, verb));
  const favoured = $derived(table.mine(view.favours));
  const isGiven = $derived(view.lots.every(({ holder }) => holder !== null));

  function words(power: Power): [title: string, help: string] {
    if (power.type === 'in-game') return [view.games[power.leg - 1], power.help];
    if (power.type === 'void') return ['Void', "Cancel one of your rival's items."];
    return power.type === 'copy'
      ? ['Copy', 'Take a second copy of one of your items.']
      : ['Order', 'Choose which game comes first.'];
  }
</script>

{#snippet card({ power, drawn_by, copies }: Lot, at: number)}
  {const [title, help] = $derived(words(power))}
  <span
    class={[
      'item arrives',
      { void: copies === 0, general: power.type !== 'in-game', own: drawn_by === table.you },
    ]}
  >
    <b>{at + 1}. {title}{copies === 2 ? ' ×2' : copies === 0 ? ' (void)' : ''}</b>
    <span>{help}</span>
    <i>{isGiven ? 'from' : 'drawn by'} {table.names([drawn_by])}</i>
  </span>
{/snippet}

<p class="small muted centred">
  Before the final, each eliminated player gives an item to a finalist. Its words are addressed to whoever
  gets it.
</p>
{#if table.offers('favour SEAT')}
  {#each view.lots as lot, at (at)}{#if lot.drawn_by === table.you}{@render card(lot, at)}{/if}{/each}
  <div class="actions">
    {#each [0, 1] as seat (seat)}
      <Act {table} verb="favour SEAT" values={[table.name(seat)]} chosen={favoured === seat}>
        Give to {table.name(seat)}
      </Act>
    {/each}
  </div>
{:else if table.offers('begin with GAME')}
  <p class="centred">Choose which game opens the final.</p>
  <div class="actions">
    {#each table.numbers('begin with GAME') as leg (leg)}<Act {table} verb="begin with GAME" values={[leg]}>
        {view.games[leg - 1]}
      </Act>{/each}
  </div>
{:else if table.offers(verb)}
  <Confirm
    {draft}
    idle={verb === 'void ITEM' ? "Tap a rival's item to void" : 'Tap one of your items to copy'}
  >
    {verb === 'void ITEM' ? 'Void' : 'Copy'} this item
  </Confirm>
{/if}

<div class="felt">
  {#each [table.near, table.far] as seat (seat)}
    <div class="stack" role="group" aria-label="{table.name(seat)}'s items">
      <Seat {table} {seat} />
      {#each view.lots as lot, at (at)}
        {#if lot.holder === seat}<Pick {draft} value={at + 1}>{@render card(lot, at)}</Pick>{/if}
      {/each}
    </div>
  {/each}
  {#if !isGiven}<p class="caption muted small">Drawn, and not yet given</p>{/if}
  {#each isGiven ? [] : view.lots as lot, at (at)}{@render card(lot, at)}{/each}
</div>

<style>
  .felt {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
    padding: 0.6rem 0.4rem;
  }

  .caption {
    grid-column: 1 / -1;
  }

  .stack {
    gap: 0;
  }

  .item {
    display: grid;
    align-content: start;
    width: 100%;
    padding: 0.35rem 0.5rem;
    border-radius: 8px;
    background: var(--ivory);
    color: #2a1a12;
    font-size: 0.78rem;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
  }

  .general {
    background: var(--brass);
  }

  .own {
    outline: 3px solid var(--garnet-light);
  }

  .void {
    background: var(--raised);
    color: var(--muted);
  }
</style>
