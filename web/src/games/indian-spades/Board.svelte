<script lang="ts">
  import { Bets, Chips, Confirm, Draft, Pick, Seat, Stages, Tile, type BoardProps } from '../../kit';
  import { potOfOldReplay } from '../../kit/pot';
  import { t } from '../../wording';
  import PlayingCard from './PlayingCard.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const paid = $derived(table.revealing('paid'));
  const { betting, tricks, hands, hand, dealer } = $derived(paid ? before : view);
  const taken = $derived(table.latest('taken', paid ? undefined : 'dealt'));
  const bet = $derived(table.latest('bet', 'dealt'));
  const play = new Draft(() => table, 'play CARD');
  const tricksWon = (won: number): string =>
    view.tricks_to_win ? t('tricks-of', { won, needed: view.tricks_to_win }) : t('tricks', { won });

  /** The card that each hand has on the table: this trick's lead, or else the last trick. */
  const laid = (seat: number): string | undefined => {
    if (!tricks) return undefined;
    return tricks.lead && !paid ? (seat === tricks.owner ? undefined : tricks.lead) : taken?.cards[seat];
  };

  /** The hand that took the trick on the table. */
  const taker = $derived(tricks && (paid || !tricks.lead) ? taken?.owner : undefined);
  const progress = $derived.by(() => {
    if (!tricks) return '';
    const empty = tricks.won.indexOf(0);
    const sentences = [
      taker !== undefined && t('took-trick', { seat: table.who(taker) }),
      t('to-play', { seat: table.who(tricks.owner ^ 1), follows: !!tricks.lead }),
      empty >= 0 && tricks.won[empty ^ 1] > 3 && t('nil-warning', { seat: table.who(empty) }),
    ];
    return sentences.filter(Boolean).join(' ');
  });

  const verdict = $derived.by(() => {
    if (!paid) return '';
    const { winner, pot, penalty, folded } = paid.payout;
    const [seat, chips] = [table.who(winner ?? 0), pot + penalty];
    if (folded !== null) return t('takes-on-fold', { seat, chips });
    return paid.won.includes(0) ? t('takes-with-nil', { seat, chips }) : t('takes', { seat, chips });
  });
</script>

<Stages stages={view.last_hand} at={hand - 1} label={t('hand')} />
{#each [far, near] as seat (seat)}
  <Seat {table} {seat} aside={seat === dealer ? t('dealer') : undefined}>
    <Chips amount={betting.stacks[seat]} label={table.title(seat)} />
  </Seat>
{/each}

<div class="felt stack">
  <div class="table">
    {#each [near, far] as seat (seat)}
      {const card = $derived(laid(seat))}
      <div style:order={seat === near ? 0 : 2}>
        <span class="label">{t('hand-of', { seat: table.who(seat) })}</span>
        <span class="player muted">{t('played-by', { seat: table.who(seat ^ 1) })}</span>
        {#key card}<span class={['arrives', { taker: seat === taker }]}>
            {#if card}<PlayingCard {card} />{:else}<Tile label={t('no-card')} />{/if}
          </span>{/key}
        <b class="small">
          {tricks ? tricksWon((paid?.won ?? tricks.won)[seat]) : t('staked', { chips: betting.stakes[seat] })}
        </b>
      </div>
    {/each}
    <div class="pot" style:order="1">
      <span class="label">{t('pot')}</span><Chips
        amount={paid?.payout.pot ?? view.pot ?? potOfOldReplay(betting)}
        label={t('pot')}
      />
    </div>
  </div>
  {#if paid}
    <p class="caption verdict">
      {verdict}
    </p>
  {:else if !table.over}
    <p class="caption small">
      {#if tricks}{progress}
      {:else if bet}{t('bet', {
          seat: table.who(bet.seat),
          bet: bet.bet.type,
          by: bet.bet.type === 'raise' ? bet.bet.by : 0,
        })}
      {:else}{t('aim')}{/if}
    </p>
  {/if}
</div>

{#each [far, near].filter((seat) => hands[seat].length) as seat (seat)}
  <div role="group" aria-label={t('cards-of', { seat: table.who(seat) })}>
    <p class="label centred">
      {table.playing && tricks
        ? t('hand-to-lose', { seat: table.who(seat) })
        : t('hand-of', { seat: table.who(seat) })}
    </p>
    <div
      class={['cards', { halved: hands[seat].length > 7 }]}
      style:--across={Math.ceil(hands[seat].length / 2)}
    >
      {#each hands[seat].filter((card) => !paid || card !== laid(seat)) as card (card)}
        <span class={{ barred: table.offers('play CARD') && !table.offers('play CARD', card) }}>
          <Pick draft={play} value={card}><PlayingCard {card} /></Pick>
        </span>
      {/each}
    </div>
  </div>
{/each}

{#if table.you === null && tricks}
  {#each [near, far] as seat (seat)}
    <p class="label centred">{t('played-from', { seat: table.who(seat) })}</p>
    <div class="cards">
      {#each tricks.played[seat] as card (card)}<PlayingCard {card} />{/each}
    </div>
  {/each}
{:else if table.playing && tricks}
  <Confirm draft={play} idle={table.offers('play CARD') ? t('choose') : t('wait')}>
    {t('play', { seat: table.who(far) })}
  </Confirm>
{:else if table.playing && !paid}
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

  @container (max-width: 30rem) {
    .halved {
      display: grid;
      grid-template-columns: repeat(var(--across), auto);
    }
  }

  .cards :global(button) {
    padding: 0;
  }

  .barred {
    translate: 0 4px;
    scale: 0.7;
    filter: brightness(0.75);
  }

  .player {
    margin-top: -0.3rem;
    font-size: 0.72rem;
  }

  .taker > :global(*) {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 14px var(--brass);
  }

  .pot :global(.chips) {
    flex-wrap: wrap;
    justify-content: center;
    height: auto;
    margin-top: 0.5rem;
  }
</style>
