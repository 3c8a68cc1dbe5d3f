<script lang="ts">
  import { Card, count, Offer, Pick, Seat, type BoardProps } from '../../kit';
  import { copies, covers, trade, VALUES } from './cards';
  import Cards from './Cards.svelte';
  import TradeDialog from './TradeDialog.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { you } = $derived(table);
  const plays = $derived(table.playing);
  const hand = $derived(you === null ? [] : view.players[you].cards);
  const others = $derived([...view.players.keys()].filter((seat) => seat !== you));
  const played = $derived(table.latest('played'));
  const cardsLeft = $derived(view.players.reduce((total, { holding }) => total + holding, 0));
  const closed = $derived(table.latest('closed'));

  let picked = $state<number>();
  let approached = $state<number>();
  let trading = $state<number>();
  const card = $derived(hand.find((value) => value === picked));
  const offer = (from: number | null, to: number | null) =>
    view.offers.find((o) => o.from === from && o.to === to);

  // Whoever has waited longest is dealt with next, unless the player has turned to someone.
  const partner = $derived(approached ?? view.offers.find(({ to }) => to === you)?.from);
  const name = $derived(partner === undefined ? '' : table.name(partner));
  const theirs = $derived(partner === undefined ? undefined : offer(partner, you)?.terms);
  const mine = $derived(partner === undefined ? undefined : offer(you, partner)?.terms);
  const canLay = $derived(card !== undefined && table.can('play', card, name));

  async function deal(move: string): Promise<void> {
    if (await table.play(move)) picked = approached = undefined;
  }

  const score = (seat: number): number => (closed?.holding.includes(seat) ? 0 : view.players[seat].points);
</script>

<div class="felt stack">
  <div class="floor" role="group" aria-label="Players">
    {#each others as seat (seat)}
      {const { holding, cards } = $derived(view.players[seat])}
      {const incoming = $derived(plays ? offer(seat, you) : undefined)}
      <button
        class={{ calling: incoming }}
        aria-pressed={plays && seat === partner}
        disabled={!plays}
        onclick={() => (approached = seat)}
      >
        <Seat {table} {seat} score={score(seat)} compact>
          {#snippet note()}
            {#if incoming}
              <b class="flag">{incoming.terms.type === 'hand' ? 'Play me?' : 'Trade?'}</b>
            {:else if plays && offer(you, seat)}
              asked
            {:else if cards.length}
              {cards.join('')}
            {:else}
              <span class="fan" aria-hidden="true">
                {#each { length: Math.min(holding, 9) }, at (at)}<i></i>{/each}
              </span>
              <span class="unseen">Cards:</span>{holding || 'no cards'}
            {/if}
          {/snippet}
        </Seat>
      </button>
    {/each}
  </div>
  {#key played}
    <p class="played row centred small arrives">
      {#if played}
        {const [a, b] = $derived(played.seats)}
        <span class={{ won: played.winner === a }}>{table.name(a)}{played.winner === a ? ' +1' : ''}</span>
        <Cards cards={played.cards} />
        <span class={{ won: played.winner === b }}>{table.name(b)}{played.winner === b ? ' +1' : ''}</span>
      {/if}
      <span class="label">{count(cardsLeft, 'card')} left</span>
    </p>
  {/key}
</div>

{#if you !== null}
  <div class="mine">
    <Seat {table} seat={you} score={score(you)} />
    <div class="hand" role="group" aria-label="Your cards">
      {#each VALUES.filter((value) => copies(hand, value)) as value (value)}
        <Pick chosen={value === card} enabled={plays} onclick={() => (picked = value)}>
          <Card {value} badge="×{copies(hand, value)}" />
        </Pick>
      {:else}
        <span class="muted small">No cards left</span>
      {/each}
    </div>
  </div>
{/if}

{#if plays}
  {#key partner}
    {#if theirs?.type === 'trade'}
      {const { give, take } = $derived(theirs)}
      <Offer title="{name} offers">
        {#snippet terms()}<Cards cards={give} /> for {take.length ? 'your' : ''}
          <Cards cards={take} />{/snippet}
        <button onclick={() => deal(`decline ${name}`)}>Decline</button>
        <button class="primary" disabled={!covers(hand, take)} onclick={() => deal(trade(take, give, name))}>
          Accept
        </button>
      </Offer>
    {:else if theirs}
      <Offer title="{name} lays a card against you">
        {#snippet terms()}<Cards cards={[null]} />{/snippet}
        <button onclick={() => deal(`decline ${name}`)}>Decline</button>
        <button class="primary" disabled={!canLay} onclick={() => deal(`play ${card} against ${name}`)}>
          {card ? `Answer with a ${card}` : 'Pick a card'}
        </button>
      </Offer>
    {:else if mine}
      <Offer title="Waiting for {name}">
        {#snippet terms()}
          {#if mine.type === 'hand'}<Cards cards={[mine.card]} />{:else}<Cards cards={mine.give} /> for <Cards
              cards={mine.take}
            />{/if}
        {/snippet}
        <button onclick={() => deal(`withdraw ${name}`)}>Withdraw</button>
      </Offer>
    {:else if partner !== undefined}
      <Offer title={view.players[partner].holding ? `Deal with ${name}` : `${name} has no cards to play`}>
        <button onclick={() => (trading = partner)}>Trade…</button>
        <button class="primary" disabled={!canLay} onclick={() => deal(`play ${card} against ${name}`)}>
          {card ? `Lay a ${card}` : 'Pick a card'}
        </button>
      </Offer>
    {:else}
      <p class="panel muted centred">
        {#if hand.length}
          Tap a player and one of your cards. Be rid of them all, or you score zero.
        {:else}
          Your points are safe. Press “I'm done”, or trade for more cards.
        {/if}
      </p>
    {/if}
  {/key}
{/if}

{#if trading !== undefined && plays}
  <TradeDialog
    {table}
    {hand}
    seat={trading}
    holding={view.players[trading].holding}
    onclose={() => (trading = undefined)}
  />
{/if}

<style>
  .felt {
    gap: 0.4rem;
    padding: 0.5rem;
  }

  .floor {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.8rem, 22%), 1fr));
    gap: min(1.2cqi, 0.6rem);
  }

  .floor button {
    display: block;
    padding: min(1.4cqi, 0.9rem) min(1.8cqi, 0.75rem);
    border-radius: 12px;
    opacity: 1;
  }

  .floor button:not([aria-pressed='true']) {
    background: #150a0ecc;
  }

  .calling {
    border-color: var(--garnet-light);
  }

  .flag {
    color: var(--garnet-light);
  }

  .fan i {
    display: inline-block;
    width: 7px;
    height: 10px;
    margin-right: -3px;
    border: 1px solid var(--brass);
    border-radius: 2px;
    background: var(--garnet-deep);
  }

  .fan i:last-child {
    margin-right: 0;
  }

  .played {
    min-height: 2.1rem;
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
    gap: min(1.5cqi, 0.75rem);
    align-items: center;
    min-height: calc(var(--size) * 1.4 + 10px);
    padding-right: 0.4rem;
  }
</style>
