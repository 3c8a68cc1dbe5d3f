<script lang="ts">
  import {
    Act,
    BagPicker,
    Card,
    Confirm,
    copies,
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
  import { Rich, slot, t } from '../../wording';
  import Cards from './Cards.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const VALUES = [1, 2, 3];
  const hand = $derived(table.you === null ? [] : view.players[table.you].cards);
  const played = $derived(table.latest('played'));
  const closed = $derived(table.latest('closed'));
  const cardsLeft = $derived(view.players.reduce((total, { holding }) => total + holding, 0));
  const hint = $derived.by(() => {
    if (!hand.length) return t('hint-safe');
    return cardsLeft > hand.length ? t('hint') : t('hint-stranded');
  });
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
    return t('warning', { n: hand.length });
  });

  function endTrade(): void {
    trade.clear();
    tradingWith = undefined;
  }
</script>

{#snippet layButton(name: string, isAnswer: boolean)}
  <Confirm
    draft={lay}
    rest={[name]}
    idle={table.offers('play CARD against SEAT', undefined, name) ? t('pick-card') : t('no-hand')}
    onsent={dealings.turnAway}
  >
    {t('lay', { isAnswer, card: lay.values().join() })}
  </Confirm>
{/snippet}

{#snippet piece(value: number, copies: number)}<Card
    {value}
    badge={copies ? `×${copies}` : undefined}
  />{/snippet}

<div class="felt stack">
  <Floor {dealings} {score} flag={({ type }) => (type === 'hand' ? t('hand-flag') : t('trade-flag'))}>
    {#snippet holdings(seat)}
      {const { holding, cards } = $derived(view.players[seat])}
      {#if cards.length}
        {#each cards as value, at (at)}<Card {value} />{/each}
      {:else if holding}
        <Fan cards={holding} />
        {holding}<span class="unseen">{t('cards-unit')}</span>
      {:else}
        {t('no-cards')}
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
        <span></span><span class="muted">{t('higher-card')}</span><span></span>
      {/if}
      <span class="label">{t('cards-left', { n: cardsLeft })}</span>
    </p>
  {/key}
</div>

{#if table.you !== null}
  <div class="mine">
    <Seat {table} seat={table.you} score={score(table.you)} />
    <div class="hand" role="group" aria-label={t('your-cards')}>
      {#each VALUES.filter((value) => hand.includes(value)) as value (value)}
        <Pick draft={lay} {value}>{@render piece(value, copies(hand, value))}</Pick>
      {:else}
        <span class="muted small">{t('none-left')}</span>
      {/each}
    </div>
  </div>
{/if}

{#if table.playing}
  <Offer {dealings} {hint}>
    {#snippet terms(offer)}
      {#if offer.type === 'hand'}
        <Rich text={t('hand-terms', { card: slot('card') })}>
          {#snippet card()}<Cards cards={[offer.card]} />{/snippet}
        </Rich>
      {:else}
        <Rich text={t('trade-terms', { give: slot('give'), take: slot('take') })}>
          {#snippet give()}<Cards cards={offer.give} />{/snippet}
          {#snippet take()}<Cards cards={offer.take} />{/snippet}
        </Rich>
      {/if}
    {/snippet}
    {#snippet accept(name, offer)}
      {#if offer.type === 'hand'}
        {@render layButton(name, true)}
      {:else}
        <Act
          {table}
          verb="trade CARDS for CARDS with SEAT"
          values={[offer.take, offer.give, name]}
          primary
          onsent={dealings.turnAway}
        >
          {t('accept')}
        </Act>
      {/if}
    {/snippet}
    {#snippet propose(name)}
      <button onclick={() => (tradingWith = name)}>{t('trade')}</button>
      {@render layButton(name, false)}
    {/snippet}
  </Offer>

  {#if tradingWith}
    <Dialog title={t('trade-with', { name: tradingWith })} onclose={endTrade}>
      <BagPicker draft={trade} at={0} title={t('you-give')} kinds={VALUES} {piece} />
      <BagPicker draft={trade} at={1} title={t('you-get')} kinds={VALUES} {piece} />
      <Confirm draft={trade} rest={[tradingWith]} idle={t('choose-cards')} onsent={endTrade}>
        {trade.values(1).length ? t('offer-trade') : t('offer-gift')}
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
