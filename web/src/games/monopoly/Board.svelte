<script lang="ts">
  import { Act, copies, Dealings, Fan, Floor, Offer, Sure, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import { ICONS } from './icons';
  import GoodCard from './GoodCard.svelte';
  import type { Good, Types } from './types.gen';
  import { goodName, goodNames } from './words';

  let { view, table }: BoardProps<Types> = $props();
  const dealings = new Dealings(
    () => table,
    () => view.offers,
  );
  const kinds = $derived([...new Set(view.deck)]);
  const commonestFirst = (cards: Good[]): Good[] =>
    cards.toSorted((a, b) => copies(cards, b) - copies(cards, a));
  const hand = $derived(commonestFirst(table.mine(view.hands) ?? []));
  const traded = $derived(table.latest('traded'));
  const cornered = $derived(table.latest('cornered'));

  /** It changes only when the cards do, where `hand` is new at every update. */
  const held = $derived(hand.join());
  /** Places in the hand. They are forgotten when it changes. */
  let picked = $derived<number[]>(held ? [] : []);
  const cards = $derived(picked.map((at) => hand[at]));
  let claim = $derived(cards.at(0) ?? kinds[1]);
  let chosenWish = $state<Good>();
  const wish = $derived(chosenWish ?? hand.find((good) => good !== 'bomb') ?? kinds[1]);

  function toggle(at: number): void {
    picked = picked.includes(at) ? picked.filter((other) => other !== at) : [...picked, at];
  }

  const wishOf = (seat: number): Good | undefined =>
    table.every('offered').findLast(({ from, pitch }) => from === seat && pitch)?.pitch?.wish;
</script>

<div class="felt stack">
  <Floor {dealings} withLeavers flag={() => t('trade-flag')}>
    {#snippet holdings(seat)}
      {const cards = $derived(view.hands[seat])}
      {const good = $derived(cards ? commonestFirst(cards).at(0) : wishOf(seat))}
      {#if good}
        {const Icon = $derived(ICONS[good])}
        {cards ? copies(cards, good) : t('wants')}
        <span class="token" role="img" aria-label={goodName(good)}><Icon /></span>
      {:else}
        <Fan cards={8} />
      {/if}
    {/snippet}
  </Floor>
  <ul class="market plain-list" aria-label={t('goods')}>
    {#each kinds as good (good)}
      {const Icon = $derived(ICONS[good])}
      <li class={{ mine: hand.includes(good), cornered: cornered?.good === good }}>
        <span class="token" role="img" aria-label={goodName(good)}><Icon /></span>
        {table.you === null ? '×' : `${copies(hand, good)}/`}{copies(view.deck, good)}
      </li>
    {/each}
  </ul>
  {#if cornered}
    <p class="caption verdict">
      {t('cornered', {
        seat: table.who(cornered.seat),
        good: goodName(cornered.good),
        isBomb: cornered.good === 'bomb',
      })}
    </p>
  {:else}
    {#key traded}
      <p class={['caption small arrives', { error: traded?.got.includes('bomb') }]}>
        {traded
          ? t('traded', {
              seat: table.who(traded.seat),
              cards: goodNames(traded.got),
              other: table.who(traded.other),
            })
          : t('secret')}
      </p>
    {/key}
  {/if}
</div>

{#if table.you !== null}
  <div class="hand" role="group" aria-label={t('your-cards')}>
    {#each hand as good, at (at)}
      <button
        data-slot="CARDS"
        value={good}
        aria-pressed={picked.includes(at)}
        disabled={!table.playing}
        onclick={() => toggle(at)}
      >
        <GoodCard {good} />
      </button>
    {/each}
  </div>
{/if}

{#if table.playing}
  <div class="stack controls">
    {#if dealings.partner !== undefined && !dealings.from(dealings.partner) && !dealings.to(dealings.partner)}
      <div class="actions small pitch">
        <label>
          {t('claim')}<select bind:value={claim}>
            {#each kinds as good (good)}<option value={good}>{goodName(good)}</option>{/each}
          </select>
        </label>
        <label>
          {t('wish')}<select bind:value={() => wish, (good) => (chosenWish = good)}>
            {#each kinds as good (good)}<option value={good}>{goodName(good)}</option>{/each}
          </select>
        </label>
      </div>
    {/if}
    <Offer {dealings} hint={t('hint')}>
      {#snippet terms({ size, pitch })}
        <span>
          {pitch
            ? t('terms-with-pitch', { size, claim: goodName(pitch.claim), wish: goodName(pitch.wish) })
            : t('terms', { size })}
        </span>
      {/snippet}
      {#snippet accept(name, { size })}
        {#if cards.length === size}
          <Act {table} verb="trade CARDS with SEAT" values={[cards, name]} primary onsent={dealings.turnAway}>
            {t('give', { cards: goodNames(cards) })}
          </Act>
        {:else}
          <button class="asking" disabled>{t('pick', { size })}</button>
        {/if}
      {/snippet}
      {#snippet propose(name)}
        <Act
          {table}
          verb="offer CARDS as CLAIM for WISH to SEAT"
          values={[cards, claim, wish, name]}
          primary
          onsent={() => {
            picked = [];
            dealings.turnAway();
          }}
        >
          {cards.length ? t('offer', { size: cards.length }) : t('pick-some')}
        </Act>
      {/snippet}
    </Offer>
  </div>
  {#if table.offers('void')}
    <Sure {table} verb="void" title={t('void')} warning={t('void-warning', { price: view.void_price })} />
  {/if}
{/if}

<style>
  .felt {
    gap: 0.2rem;
    padding: 0.5rem 0.5rem 0.2rem;
  }

  .token {
    display: flex;
    font-size: calc(var(--size) * 1.35);
  }

  .market {
    --size: clamp(1rem, 4cqi, 1.9rem);
    display: flex;
    gap: 2px;
    justify-content: center;
    padding-top: 0.4rem;
    border-top: 1px solid #ffffff1f;
  }

  .market li {
    display: grid;
    flex: 0 1 4.2rem;
    justify-items: center;
    min-width: 0;
    padding-top: 0.2rem;
    border: 1px solid transparent;
    border-radius: 8px;
    background: #0005;
    color: var(--muted);
    font-size: clamp(0.72rem, 2.2cqi, 0.95rem);
    white-space: nowrap;
  }

  .market .mine {
    border-color: var(--brass-deep);
    color: var(--ink);
    font-weight: 700;
  }

  .market .cornered {
    border-color: var(--brass);
    box-shadow: 0 0 14px #dcb76588;
  }

  .hand {
    --size: clamp(3.7rem, 10cqi, 4.4rem);
    display: grid;
    grid-template-columns: repeat(4, auto);
    justify-content: center;
    gap: 0.1rem;
  }

  @container (min-width: 36rem) {
    .hand {
      grid-template-columns: repeat(8, auto);
    }
  }

  .hand button {
    padding: 2px;
    border: 3px solid transparent;
    background: none;
    opacity: 1;
  }

  .hand button[aria-pressed='true'] {
    border-color: var(--brass);
    translate: 0 -3px;
  }

  .controls {
    gap: 0.3rem;
  }

  .pitch label {
    flex: 1 1 0;
    gap: 0;
    padding: 0;
  }

  :global([data-tight]) .hand {
    --size: min(3.7rem, 12.5cqi / var(--scale) - 3px);
    grid-template-columns: repeat(8, auto);
    gap: 0;
  }

  :global([data-tight]) .hand button {
    min-width: 0;
    padding: 0;
    border-width: 1px;
  }

  :global([data-tight]) .pitch label {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem;
    align-items: center;
  }
</style>
