<!-- A table for two who each hold a card to their forehead, and bet on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';
  import Bets, { type BettingGame } from './Bets.svelte';
  import Chips from './Chips.svelte';
  import Forehead from './Forehead.svelte';
  import { potOfOldReplay } from './pot';
  import Seat from './Seat.svelte';
  import type { Table } from './table';

  interface Payout {
    folded: number | null;
    winner: number | null;
    pot: number;
    penalty: number;
  }

  interface Props {
    table: Table<BettingGame>;
    title: string;
    hand: number;
    betting: { stakes: number[]; carried: number; turn: number };
    /** What a call costs. An old replay lacks it, and offers no bets. */
    owed?: number;
    /** An old replay lacks it. */
    pot?: number;
    stacks: number[];
    cards: (number | null)[];
    /** A few words under each head. */
    notes?: (string | undefined)[];
    bonus?: number[];
    inDeck?: number;
    /** While a finished hand is on show. */
    payout?: Payout;
    /** What a penalty was paid for folding, as a noun: "a 10". */
    offence: string;
    lastBet?: { seat: number; bet: { type: string; by?: number } };
    /** Takes the place of the news, before the betting opens. */
    waiting?: string;
    /** Goes on the felt, below the heads. */
    children?: Snippet;
  }

  let {
    table,
    title,
    hand,
    betting,
    owed = 0,
    pot,
    stacks,
    cards,
    notes = [],
    bonus = [0, 0],
    inDeck,
    payout,
    offence,
    lastBet,
    waiting,
    children,
  }: Props = $props();
  const { near, far } = $derived(table);
  const { stakes, carried, turn } = $derived(betting);

  const outcome = $derived.by(() => {
    if (!payout) return '';
    const { folded, winner, pot, penalty } = payout;
    if (winner === null) return t('pot-tied');
    const seat = table.who(winner);
    const taking = penalty
      ? t('takes-pot-and-penalty', { seat, pot, penalty })
      : t('takes-pot', { seat, pot });
    if (folded === null) return taking;
    const folder = table.who(folded);
    return `${penalty ? t('folds-with-penalty', { folder, offence }) : t('folds', { folder })} ${taking}`;
  });

  const news = $derived.by(() => {
    if (!lastBet) return carried ? t('carried-over', { carried }) : t('opens', { seat: table.who(turn) });
    const { seat, bet } = lastBet;
    return t('last-bet', { seat: table.who(seat), bet: bet.type, by: bet.by ?? 0 });
  });
</script>

{#snippet player(seat: number)}
  <Seat {table} {seat}>
    <Chips
      amount={stacks[seat]}
      label={t('stack', { seat: table.who(seat) })}
      from={seat === near ? 'above' : 'below'}
    />
  </Seat>
{/snippet}

{#snippet head(seat: number)}
  <div class="side">
    {#key payout ?? hand}
      <Forehead
        name={table.title(seat)}
        card={cards[seat]}
        bonus={bonus[seat]}
        note={notes.at(seat)}
        flips={!payout || seat === table.you || table.you === null}
        won={payout?.winner === seat}
      />
    {/key}
    {#if !payout}
      <Chips
        amount={stakes[seat]}
        label={t('stake', { seat: table.who(seat) })}
        from={seat === near ? 'below' : 'above'}
      />
    {/if}
  </div>
{/snippet}

{@render player(far)}

<div class="felt stack">
  <p class="label centred">{title}</p>
  <div class="heads">
    {@render head(near)}
    <div class="pot">
      <span class="label">{t('pot')}</span>
      <b class="display">{payout?.pot ?? pot ?? potOfOldReplay(betting)}</b>
      {#if inDeck !== undefined}<span class="muted small">{t('in-deck', { cards: inDeck })}</span>{/if}
    </div>
    {@render head(far)}
  </div>
  {@render children?.()}
  {#if payout}
    {#key payout}<p class="caption verdict">{outcome}</p>{/key}
  {:else if !table.over}
    <p class="caption">{waiting ?? news}</p>
  {/if}
</div>

{@render player(near)}

{#if table.you === near && table.playing && !waiting}<Bets {table} {owed} />{/if}

<style>
  .felt {
    gap: 0.4rem;
  }

  .heads {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.25rem;
  }

  .side {
    display: grid;
    grid-template-rows: auto 2.4rem;
    justify-items: center;
  }

  .pot {
    display: grid;
    place-content: center;
    padding-bottom: 2.4rem;
    text-align: center;
  }

  .pot b {
    color: var(--brass);
    font-size: clamp(2rem, 8cqi, 3rem);
  }
</style>
