<script lang="ts">
  import { Card, Dialog, type Table } from '../../kit';
  import { copies, trade, VALUES } from './cards';

  interface Props {
    table: Table;
    hand: number[];
    seat: number;
    /** How many cards the other player holds. */
    holding: number;
    onclose: () => void;
  }

  let { table, hand, seat, holding, onclose }: Props = $props();
  const LARGEST = 9;
  const piles = $state({ give: [] as number[], take: [] as number[] });
  const SIDES = [
    ['give', 'You give'],
    ['take', 'You get'],
  ] as const;

  const canAdd = (side: 'give' | 'take', value: number): boolean =>
    piles[side].length < LARGEST &&
    (side === 'give' ? copies(piles.give, value) < copies(hand, value) : piles.take.length < holding);

  function offer(): void {
    void table.play(trade(piles.give, piles.take, table.name(seat)));
    onclose();
  }
</script>

<Dialog title="Trade with {table.name(seat)}" {onclose}>
  {#each SIDES as [side, title] (side)}
    <div class="side" role="group" aria-label={title}>
      <b>{title}</b>
      {#each VALUES as value (value)}
        {const chosen = $derived(copies(piles[side], value))}
        <div class="counter">
          <button
            aria-label="One more {value}"
            disabled={!canAdd(side, value)}
            onclick={() => piles[side].push(value)}
          >
            +
          </button>
          <span class={{ none: !chosen }}><Card {value} badge={chosen ? `×${chosen}` : undefined} /></span>
          <button
            aria-label="One fewer {value}"
            disabled={!chosen}
            onclick={() => piles[side].splice(piles[side].indexOf(value), 1)}
          >
            −
          </button>
        </div>
      {/each}
    </div>
  {/each}
  <button class="primary" disabled={!piles.give.length && !piles.take.length} onclick={offer}>
    {piles.take.length || !piles.give.length ? 'Offer this trade' : 'Offer as a gift'}
  </button>
</Dialog>

<style>
  .side {
    --size: 2.4rem;
    display: grid;
    grid-template-columns: auto repeat(3, 1fr);
    align-items: center;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  b {
    width: 4.5rem;
  }

  .counter {
    display: grid;
    gap: 0.4rem;
    justify-items: center;
  }

  .none {
    filter: brightness(0.7);
  }
</style>
