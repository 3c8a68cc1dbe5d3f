<script lang="ts">
  import { Act, Confirm, Draft, Pick, Seat, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Lot, Power, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const verb = $derived(table.offers('void ITEM') ? 'void ITEM' : 'copy ITEM');
  const draft = $derived(new Draft(() => table, verb));
  const favoured = $derived(table.mine(view.favours));
  const isGiven = $derived(view.lots.every(({ holder }) => holder !== null));

  /** The view's words are in English. Its games stay in the usual order, while the programme's follow the opener. */
  const listings = $derived.by(() => {
    const finale = table.programme?.finale ?? [];
    return (view.opener === 1 ? finale : finale.toReversed()).map(({ game }) =>
      table.games.find(({ id }) => id === game),
    );
  });
  const gameName = (leg: number): string => listings.at(leg - 1)?.name ?? view.games[leg - 1];

  function words(power: Power): [title: string, help: string] {
    if (power.type === 'void') return [t('void'), t('void-help')];
    if (power.type === 'copy') return [t('copy'), t('copy-help')];
    if (power.type === 'order') return [t('order'), t('order-help')];
    const items = listings.at(power.leg - 1)?.variants.flatMap((variant) => variant.items);
    return [gameName(power.leg), items?.find(({ id }) => id === power.id)?.help ?? power.help];
  }
</script>

{#snippet card({ power, drawn_by, copies }: Lot, at: number)}
  {const [title, help] = $derived(words(power))}
  <span
    class={[
      'item arrives',
      { void: copies === 0, general: power.type !== 'in-game', own: drawn_by === table.you },
    ]}
  >
    <b>{t('item', { number: at + 1, title, copies })}</b>
    <span>{help}</span>
    <i>{isGiven ? t('from', { seat: table.who(drawn_by) }) : t('drawn-by', { seat: table.who(drawn_by) })}</i>
  </span>
{/snippet}

<p class="small muted centred">
  {t('introduction')}
</p>
{#if table.offers('favour SEAT')}
  {#each view.lots as lot, at (at)}{#if lot.drawn_by === table.you}{@render card(lot, at)}{/if}{/each}
  <div class="actions">
    {#each [0, 1] as seat (seat)}
      <Act {table} verb="favour SEAT" values={[table.name(seat)]} chosen={favoured === seat}>
        {t('give', { name: table.name(seat) })}
      </Act>
    {/each}
  </div>
{:else if table.offers('begin with GAME')}
  <p class="centred">{t('choose-opener')}</p>
  <div class="actions">
    {#each table.numbers('begin with GAME') as leg (leg)}<Act {table} verb="begin with GAME" values={[leg]}>
        {gameName(leg)}
      </Act>{/each}
  </div>
{:else if table.offers(verb)}
  <Confirm {draft} idle={verb === 'void ITEM' ? t('tap-to-void') : t('tap-to-copy')}>
    {verb === 'void ITEM' ? t('void-item') : t('copy-item')}
  </Confirm>
{/if}

<div class="felt">
  {#each [table.near, table.far] as seat (seat)}
    <div class="stack" role="group" aria-label={t('items-of', { seat: table.who(seat) })}>
      <Seat {table} {seat} />
      {#each view.lots as lot, at (at)}
        {#if lot.holder === seat}<Pick {draft} value={at + 1}>{@render card(lot, at)}</Pick>{/if}
      {/each}
    </div>
  {/each}
  {#if !isGiven}<p class="centred muted small">{t('not-given')}</p>{/if}
  {#each isGiven ? [] : view.lots as lot, at (at)}{@render card(lot, at)}{/each}
</div>

<style>
  .felt {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
    padding: 0.6rem 0.4rem;
  }

  .felt > p {
    grid-column: 1 / -1;
  }

  .stack {
    gap: 0;
  }

  .item {
    display: grid;
    align-content: start;
    width: 100%;
    padding: 0.35rem 0.5rem;
    border-radius: 8px;
    background: var(--ivory);
    color: #2a1a12;
    font-size: 0.78rem;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
  }

  .general {
    background: var(--brass);
  }

  .own {
    outline: 3px solid var(--garnet-light);
  }

  .void {
    background: var(--raised);
    color: var(--muted);
  }

  /* A television has room for eleven items only if it leaves out who drew them. */
  :global(.on-stage) i {
    display: none;
  }
</style>
