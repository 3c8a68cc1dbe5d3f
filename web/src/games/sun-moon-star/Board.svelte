<script lang="ts">
  import { Act, Chips, Confirm, Draft, Pick, Seat, Stepper, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import Cup from './Cup.svelte';
  import Sign from './Sign.svelte';
  import type { Symbol as Hidden, Types } from './types.gen';
  import { symbolName } from './words';

  let { view, table }: BoardProps<Types> = $props();
  const SYMBOLS: Hidden[] = ['sun', 'moon', 'star'];
  const { near, far } = $derived(table);
  const { stage, order, least, most } = $derived(view);
  const lifted = $derived(table.revealing('lifted'));
  const up = $derived(
    lifted?.seat ?? (stage === 'betting' && !table.over ? order.at(view.lifted) : undefined),
  );
  const stakes = $derived(lifted?.stakes ?? view.stakes);
  const staked = $derived(view.stakes[view.turn].reduce((sum, chips) => sum + chips));
  const hide = new Draft(() => table, 'hide SYMBOL');
  const purse = $derived(table.range('wager GARNETS on SEAT'));
  const range = $derived(table.range('bet CHIPS on SYMBOL'));
  /** It starts at what the stake still lacks, since a symbol can be backed only once. */
  let amount = $derived(stage === 'betting' ? Math.max(1, least - staked) : 1);

  const word = (seat: number): string | undefined => table.lastClaim(seat, 'hid SYMBOL')?.[0];
  /** Which way a bot leans at first is known. */
  const side = (seat: number): string | undefined =>
    table.person(seat)?.bot && near === table.you
      ? table.seats[seat].backs === near
        ? t('friend')
        : t('foe')
      : undefined;

  const caption = $derived.by(() => {
    if (stage === 'hiding') return table.offers('hide SYMBOL') ? t('hide-now') : t('hiding');
    if (stage === 'talking')
      return near === table.you ? t('talking', { hasBots: order.some(side) }) : t('cups-set');
    if (stage === 'wagering') return t('wagering');
    if (up === undefined) return '';
    const [owner, seat] = [table.who(up), table.who(view.turn)];
    return view.turn === view.leader
      ? t('stakes-up-to', { owner, seat, most })
      : t('stakes-at-least', { owner, seat, least });
  });
</script>

{#snippet player(seat: number)}
  <Seat {table} {seat}>
    <Chips amount={(lifted ?? view).chips[seat]} label={t('chips-of', { name: table.name(seat) })} />
  </Seat>
{/snippet}

{@render player(far)}

<div class="felt stack">
  <ol class="cups plain-list" aria-label={t('cups')}>
    {#each order as seat (seat)}
      <li aria-current={seat === up}>
        <Cup symbol={view.cups[seat]} />
        <b>{table.title(seat)}</b>
        {#if word(seat)}<span class="word">“{symbolName(word(seat) ?? '')}”</span>{/if}
        <span class="muted">{side(seat) ?? ''}</span>
      </li>
    {/each}
  </ol>
  {#if stage === 'betting' || lifted}
    <div class="mats">
      {#each SYMBOLS as symbol, at (symbol)}
        <div
          class={{ right: lifted?.symbol === symbol }}
          role="group"
          aria-label={t('mat', { symbol: symbolName(symbol) })}
        >
          <span class="stake">
            {#if stakes[far][at]}<Chips amount={stakes[far][at]} label={table.name(far)} />{/if}
          </span>
          <span class="sign"><Sign {symbol} /></span>
          <span class="stake">
            {#if stakes[near][at]}<Chips
                amount={stakes[near][at]}
                label={table.name(near)}
                from="below"
              />{/if}
          </span>
        </div>
      {/each}
    </div>
  {/if}
  {#if lifted}
    <p class="caption verdict">
      {t('lifted', { seat: table.who(lifted.seat), symbol: symbolName(lifted.symbol) })}
    </p>
  {:else}
    <p class="caption small">{view.game > 1 ? t('game', { game: view.game }) : ''} {caption}</p>
  {/if}
</div>

{@render player(near)}

{#if table.offers('hide SYMBOL')}
  <div class="actions controls">
    {#each SYMBOLS as symbol (symbol)}<Pick draft={hide} value={symbol}>
        <span class="sign"><Sign {symbol} /></span>
      </Pick>{/each}
    <Confirm draft={hide} idle={table.mine(view.cups) ? t('hidden') : t('pick')}>
      {t('hide', { symbol: symbolName(hide.value() ?? '') })}
    </Confirm>
  </div>
{:else if table.offers('abstain')}
  {#if purse}<Stepper bind:value={amount} {...purse} label={t('garnets')} />{/if}
  <div class="actions">
    {#each [0, 1] as seat (seat)}<Act
        {table}
        verb="wager GARNETS on SEAT"
        values={[amount, table.name(seat)]}
      >
        {t('wager', { amount, name: table.name(seat) })}
      </Act>{/each}
    <Act {table} verb="abstain">{t('abstain')}</Act>
  </div>
{:else if stage === 'betting' && table.isAwaited(table.you)}
  <div class="stack controls">
    {#if range}<Stepper bind:value={amount} {...range} label={t('chips')} />{/if}
    <div class="actions">
      {#each SYMBOLS as symbol (symbol)}
        <Act {table} verb="bet CHIPS on SYMBOL" values={[amount, symbol]} primary>
          <Rich text={t('bet', { amount, symbol: slot('sign') })}>
            {#snippet sign()}<Sign {symbol} />{/snippet}
          </Rich>
        </Act>
      {/each}
      <Act {table} verb="done">{staked ? t('done') : t('stake-nothing')}</Act>
    </div>
  </div>
{/if}

<style>
  .felt {
    gap: 0.3rem;
    padding: 0.5rem 0.4rem 0.3rem;
  }

  .cups {
    --size: clamp(2.2rem, 8cqi, 3.6rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    font-size: clamp(0.7rem, 2cqi, 0.85rem);
    line-height: 1.15;
  }

  li {
    display: grid;
    flex: 0 0 20%;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    padding: 0.15rem 0;
    border-radius: 10px;
    white-space: nowrap;
  }

  li b {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  [aria-current='true'] {
    background: #ffffff1c;
    outline: 1px solid var(--brass);
  }

  .word {
    color: var(--good);
  }

  .mats {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
  }

  .mats > div {
    display: grid;
    justify-items: center;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: #150a0ecc;
    transition: all 250ms var(--suspense);
  }

  .mats > .right {
    border-color: var(--brass);
    box-shadow: 0 0 14px #dcb76588;
  }

  .stake {
    display: flex;
    align-items: end;
    height: 2.1rem;
    padding-bottom: 0.2rem;
    zoom: 0.8;
  }

  .sign {
    font-size: clamp(2.2rem, 8cqi, 3.2rem);
    line-height: 1;
  }

  .controls {
    gap: 0.35rem;
  }
</style>
