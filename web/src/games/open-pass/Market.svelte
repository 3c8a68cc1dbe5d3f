<!-- The shop, and the floor on which cards are traded. -->
<script lang="ts">
  import {
    Act,
    Confirm,
    Dealings,
    Dialog,
    Draft,
    Floor,
    Garnets,
    Offer,
    Seat,
    Sure,
    type BoardProps,
  } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import Back from './Back.svelte';
  import { colour, face } from './cards';
  import Face from './Face.svelte';
  import type { Types } from './types.gen';

  let { view, table }: Omit<BoardProps<Types>, 'before'> = $props();
  const mine = $derived(table.mine(view.desks)?.cards ?? []);
  const dealings = new Dealings(
    () => table,
    () => view.offers,
  );
  const trade = new Draft(() => table, 'trade CARDS for CARDS with SEAT', [Infinity, Infinity]);
  let tradingWith = $state<string>();
  const kinds = $derived([...new Set([...mine, ...view.shop.flat()])]);

  function endTrade(): void {
    trade.clear();
    tradingWith = undefined;
  }
</script>

{#snippet cards(some: string[])}
  <span class="cards">
    {#each some as card, at (at)}<Face {card} />{:else}{t('nothing')}{/each}
  </span>
{/snippet}

<div class="felt stack">
  <div class="shop">
    {#each view.shop as deck, at (at)}
      <section aria-label={t('deck-for', { n: at + 1 })}>
        <Back colour={colour(deck[0])} is_flipped={false} />
        <p class="small">{deck.slice(0, 10).map(face).join(' ')}<br />{deck.slice(10).map(face).join(' ')}</p>
        {#if table.mine(view.bought)?.includes(at + 1)}
          <span class="label">{t('bought')}</span>
        {:else if table.playing}
          <Sure
            {table}
            verb="buy PRICE"
            values={[at + 1]}
            title={t('buy-deck')}
            warning={t('buy-warning', { n: at + 1 })}
          >
            {t('buy')}
            <Garnets amount={at + 1} />
          </Sure>
        {/if}
      </section>
    {/each}
  </div>
  <Floor {dealings} flag={() => t('trade-flag')}>
    {#snippet holdings(seat)}
      <Back colour="black" is_flipped={false} />
      {#each view.bought[seat] as pack (pack)}<Back
          colour={colour(view.shop[pack - 1][0])}
          is_flipped={false}
        />{/each}
    {/snippet}
  </Floor>
</div>

{#if table.you !== null}
  {#if table.playing}
    <Offer {dealings} hint={t('hint')}>
      {#snippet terms(offer)}
        <Rich text={t('trade-terms', { give: slot('give'), take: slot('take') })}>
          {#snippet give()}{@render cards(offer.give)}{/snippet}
          {#snippet take()}{@render cards(offer.take)}{/snippet}
        </Rich>
      {/snippet}
      {#snippet accept(name, { give, take })}
        <Act
          {table}
          verb="trade CARDS for CARDS with SEAT"
          values={[take, give, name]}
          primary
          onsent={dealings.turnAway}
        >
          {t('accept')}
        </Act>
      {/snippet}
      {#snippet propose(name)}<button class="primary" onclick={() => (tradingWith = name)}>
          {t('trade')}
        </button>{/snippet}
    </Offer>
  {/if}
  <Seat {table} seat={table.you} aside={t('cards', { n: mine.length })} />
  <div role="group" aria-label={t('your-cards')}>{@render cards(mine)}</div>
{/if}

{#if tradingWith}
  <Dialog title={t('trade-with', { name: tradingWith })} onclose={endTrade}>
    {#each [t('you-give'), t('you-get')] as title, side (side)}
      <div class="stack side" role="group" aria-label={title} data-repeatable>
        <div class="row">
          <b>{title}</b>
          {#each trade.values(side) as card, at (at)}
            <button
              class="bare"
              aria-label={t('take-back', { face: face(card) })}
              onclick={() => trade.remove(side, card)}
            >
              <Face {card} />
            </button>
          {:else}
            <span class="muted">{t('nothing-yet')}</span>
          {/each}
        </div>
        <div class="cards">
          {#each kinds.filter((card) => trade.allows(side, [card])) as card (card)}
            <button
              class="bare"
              disabled={!trade.allows(side, [...trade.values(side), card])}
              onclick={() => trade.add(side, card)}
            >
              <Face {card} />
            </button>
          {/each}
        </div>
      </div>
    {/each}
    <Confirm draft={trade} rest={[tradingWith]} idle={t('choose-cards')} onsent={endTrade}>
      {t('offer-trade')}
    </Confirm>
  </Dialog>
{/if}

<style>
  .felt {
    gap: 0.5rem;
    padding: 0.5rem;
  }

  .shop {
    --size: 2.2rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.3rem 0.75rem;
  }

  section {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: center;
  }

  section p {
    flex: 1;
    white-space: nowrap;
  }

  section > :global(button),
  section > .label {
    flex: none;
    padding-inline: 0.6rem;
  }

  @container (min-width: 42rem) {
    section {
      --size: 3.5rem;
      flex-direction: column;
      text-align: center;
    }
  }

  .cards,
  .side {
    --size: 1.85rem;
  }

  .cards {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  .side {
    gap: 0.3rem;
  }

  .side .row {
    min-height: 44px;
  }

  @container (width < 42rem) {
    :global([data-tight]) .shop {
      --size: 1.6rem;
      grid-template-columns: 1fr;
      row-gap: 0.15rem;
      line-height: 1.2;
    }
  }
</style>
