<script lang="ts">
  import { Bets, Chips, Confirm, count, Draft, Pick, Seat, Stages, Tile, type BoardProps } from '../../kit';
  import PlayingCard from './PlayingCard.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const paid = $derived(table.revealing('paid'));
  const { betting, tricks, hands, hand } = $derived(paid ? before : view);
  const taken = $derived(table.latest('taken', paid ? undefined : 'dealt'));
  const bet = $derived(table.latest('bet', 'dealt'));
  const play = new Draft(() => table, 'play');
  const whose = (seat: number): string => (seat === table.you ? 'Your' : `${table.name(seat)}'s`);

  /** The card that each hand has on the table: this trick's lead, or else the last trick. */
  const laid = (seat: number): string | undefined => {
    if (!tricks) return undefined;
    return tricks.lead && !paid ? (seat === tricks.owner ? undefined : tricks.lead) : taken?.cards[seat];
  };
</script>

<Stages stages={view.last_hand} at={hand - 1} label="Hand" />
{#each [far, near] as seat (seat)}
  <Seat {table} {seat} aside={seat === view.dealer ? 'dealer' : undefined}>
    <Chips amount={betting.stacks[seat]} label={table.name(seat)} />
  </Seat>
{/each}

<div class="felt stack">
  <div class="table">
    {#each [near, far] as seat (seat)}
      {const card = $derived(laid(seat))}
      <div style:order={seat === near ? 0 : 2}>
        <span class="label">{whose(seat)} hand</span>
        {#key card}<span class="arrives">
            {#if card}<PlayingCard {card} />{:else}<Tile label="No card yet" />{/if}
          </span>{/key}
        <b class="small">
          {tricks ? count((paid?.won ?? tricks.won)[seat], 'trick') : `${betting.stakes[seat]} staked`}
        </b>
      </div>
    {/each}
    <div style:order="1">
      <span class="label">Pot</span><Chips
        amount={paid?.payout.pot ?? betting.stakes[0] + betting.stakes[1]}
        label="Pot"
      />
    </div>
  </div>
  {#if paid}
    <p class="caption verdict">
      {table.does(paid.payout.winner ?? 0, 'take')}
      {paid.payout.pot + paid.payout.penalty}{paid.payout.folded !== null
        ? ', on a fold'
        : paid.won.includes(0)
          ? ', with no trick'
          : ''}
    </p>
  {:else if !table.over}
    <p class="caption small">
      {#if tricks}Seven tricks win for a hand's owner, and so does none.
      {:else if bet}{table.does(bet.seat, bet.bet.type)}{bet.bet.type === 'raise' ? ` by ${bet.bet.by}` : ''}.
      {:else}Bet that your own hand is the better.{/if}
    </p>
  {/if}
</div>

{#each [far, near].filter((seat) => hands[seat].length) as seat (seat)}
  <div role="group" aria-label="{whose(seat)} cards">
    <p class="label centred">{whose(seat)} hand{table.playing && tricks ? ': play it to lose' : ''}</p>
    <div class="cards">
      {#each hands[seat] as card (card)}
        <span class={{ barred: table.offers('play') && !table.offers('play', card) }}>
          <Pick draft={play} value={card}><PlayingCard {card} /></Pick>
        </span>
      {/each}
    </div>
  </div>
{/each}

{#if table.playing && tricks}
  <Confirm draft={play} idle={table.offers('play') ? 'Tap a card' : 'Wait'}>
    Play it for {table.name(far)}
  </Confirm>
{:else if table.playing}
  <Bets {table} owed={betting.stakes[far] - betting.stakes[near]} />
{/if}

<style>
  .felt {
    gap: 0.1rem;
    padding-block: 0.4rem 0.1rem;
  }

  .table {
    --size: clamp(2.3rem, 8cqi, 3.4rem);
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .arrives {
    display: grid;
    place-items: center;
    height: calc(var(--size) * 1.35);
  }

  .table > div {
    display: grid;
    gap: 0.15rem;
    justify-items: center;
    align-content: start;
    text-align: center;
  }

  .cards {
    --size: clamp(2.1rem, 5.6cqi, 2.8rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .cards :global(button) {
    padding: 0;
  }

  .barred {
    translate: 0 4px;
    scale: 0.7;
  }
</style>
