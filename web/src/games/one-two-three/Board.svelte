<script lang="ts">
  import {
    Act,
    BagPicker,
    Card,
    Confirm,
    copies,
    count,
    Dealings,
    Dialog,
    Draft,
    Fan,
    Floor,
    Offer,
    Pick,
    Seat,
    warnBeforeDone,
    type BoardProps,
  } from '../../kit';
  import Cards from './Cards.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const VALUES = [1, 2, 3];
  const hand = $derived(table.you === null ? [] : view.players[table.you].cards);
  const played = $derived(table.latest('played'));
  const closed = $derived(table.latest('closed'));
  const cardsLeft = $derived(view.players.reduce((total, { holding }) => total + holding, 0));
  const score = (seat: number): number => (closed?.holding.includes(seat) ? 0 : view.players[seat].points);

  const dealings = new Dealings(
    () => table,
    () => view.offers,
  );
  const lay = new Draft(() => table, 'play CARD against SEAT');
  const trade = new Draft(() => table, 'trade CARDS for CARDS with SEAT', [Infinity, Infinity]);
  let tradingWith = $state<string>();

  warnBeforeDone(() => {
    if (!hand.length) return undefined;
    return `You hold ${count(hand.length, 'card')}. If you still hold any when the floor closes, you score zero.`;
  });

  function endTrade(): void {
    trade.clear();
    tradingWith = undefined;
  }
</script>

{#snippet layButton(name: string, verb: string)}
  <Confirm
    draft={lay}
    rest={[name]}
    idle={table.offers('play CARD against SEAT', undefined, name) ? 'Pick a card' : 'No hand to play'}
    onsent={dealings.turnAway}
  >
    {verb} a {lay.values()}
  </Confirm>
{/snippet}

{#snippet piece(value: number, copies: number)}<Card
    {value}
    badge={copies ? `×${copies}` : undefined}
  />{/snippet}

<div class="felt stack">
  <Floor {dealings} {score} flag={({ type }) => (type === 'hand' ? 'Play me?' : 'Trade?')}>
    {#snippet holdings(seat)}
      {const { holding, cards } = $derived(view.players[seat])}
      {#if cards.length}
        {#each cards as value, at (at)}<Card {value} />{/each}
      {:else if holding}
        <Fan cards={holding} />
        {holding}<span class="unseen">cards</span>
      {:else}
        no cards
      {/if}
    {/snippet}
  </Floor>
  {#key played}
    <p class="played small arrives">
      {#if played}
        {const { from, to, lead, answer, winner } = $derived(played)}
        <span class={{ won: winner === from }}>{table.title(from)}{winner === from ? ' +1' : ''}</span>
        <span class="pair"><Card value={lead} /><Card value={answer} /></span>
        <span class={{ won: winner === to }}>{table.title(to)}{winner === to ? ' +1' : ''}</span>
      {:else}
        <span></span><span class="muted">The higher card takes a point.</span><span></span>
      {/if}
      <span class="label">{count(cardsLeft, 'card')} left</span>
    </p>
  {/key}
</div>

{#if table.you !== null}
  <div class="mine">
    <Seat {table} seat={table.you} score={score(table.you)} />
    <div class="hand" role="group" aria-label="Your cards">
      {#each VALUES.filter((value) => hand.includes(value)) as value (value)}
        <Pick draft={lay} {value}>{@render piece(value, copies(hand, value))}</Pick>
      {:else}
        <span class="muted small">No cards left</span>
      {/each}
    </div>
  </div>
{/if}

{#if table.playing}
  <Offer
    {dealings}
    hint={hand.length
      ? 'Tap a player and one of your cards. Be rid of them all, or you score zero.'
      : "Your points are safe. Press “I'm done”, or trade for more cards."}
  >
    {#snippet terms(offer)}
      {#if offer.type === 'hand'}
        a hand <Cards cards={[offer.card]} />
      {:else}
        <Cards cards={offer.give} /> for <Cards cards={offer.take} />
      {/if}
    {/snippet}
    {#snippet accept(name, offer)}
      {#if offer.type === 'hand'}
        {@render layButton(name, 'Answer with')}
      {:else}
        <Act
          {table}
          verb="trade CARDS for CARDS with SEAT"
          values={[offer.take, offer.give, name]}
          primary
          onsent={dealings.turnAway}
        >
          Accept
        </Act>
      {/if}
    {/snippet}
    {#snippet propose(name)}
      <button onclick={() => (tradingWith = name)}>Trade…</button>
      {@render layButton(name, 'Lay')}
    {/snippet}
  </Offer>

  {#if tradingWith}
    <Dialog title="Trade with {tradingWith}" onclose={endTrade}>
      <BagPicker draft={trade} at={0} title="You give" kinds={VALUES} {piece} />
      <BagPicker draft={trade} at={1} title="You get" kinds={VALUES} {piece} />
      <Confirm draft={trade} rest={[tradingWith]} idle="Choose some cards" onsent={endTrade}>
        {trade.values(1).length ? 'Offer this trade' : 'Offer as a gift'}
      </Confirm>
    </Dialog>
  {/if}
{/if}

<style>
  .felt {
    gap: 0.1rem;
    padding: 0.3rem;
  }

  .played {
    --size: clamp(1.6rem, 7cqi, 3rem);
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0 0.7rem;
    align-items: center;
    min-height: calc(var(--size) * 1.4 + 1.7rem);
    padding-top: 0.4rem;
    border-top: 1px solid #ffffff1f;
  }

  .played > :first-child {
    text-align: right;
  }

  .played .label {
    grid-column: 1 / -1;
    text-align: center;
  }

  .pair {
    display: flex;
    gap: 0.3rem;
  }

  .won {
    color: var(--brass);
    font-weight: 700;
  }

  .mine {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.75rem;
    align-items: center;
  }

  .hand {
    --size: clamp(2.4rem, 10cqi, 4rem);
    display: flex;
    gap: min(2cqi, 0.75rem);
    align-items: center;
    min-height: calc(var(--size) * 1.4 + 10px);
    padding-right: 0.4rem;
  }
</style>
