<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import { Act, Chips, Stages, Stepper, type BoardProps } from '../../kit';
  import { allOf, Rich, slot, t } from '../../wording';
  import Block from './Block.svelte';
  import type { Colour, Terms, Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const done = $derived(table.revealing('completed'));
  const folded = $derived(table.revealing('folded'));
  const { lead, points_left: left } = $derived(table.inSuspense ? before : view);
  const leader = $derived(lead?.leader);

  const bid = (from?: number | null, to?: number | null): Terms | undefined =>
    table.inSuspense ? undefined : view.offers.find((offer) => offer.from === from && offer.to === to)?.terms;
  const partner = $derived(table.mine(view.partners));
  const claimants = $derived(
    table
      .side('competitors')
      .filter(
        (seat) => table.you !== null && table.lastClaim(seat, 'partner SEAT')?.[0] === table.name(table.you),
      ),
  );

  /** Whom the leader is haggling with. It is forgotten with each lead. */
  let faced = $derived<number | undefined>(leader === undefined ? undefined : undefined);
  const isLeading = $derived(table.offers('fold'));
  const supplier = $derived(isLeading ? faced : (table.you ?? undefined));
  const canDealIn = (colour: Colour): boolean =>
    isLeading
      ? table.offers('hire SEAT for COLOUR at POINTS', table.name(supplier ?? 0), colour)
      : table.offers('lend COLOUR for POINTS', colour);
  const colours = $derived(supplier === undefined ? [] : view.blocks[supplier].filter(canDealIn));
  const unit = $derived(lead?.unit ?? 0);
  let price = $derived(Math.ceil(unit * 0.6));
  const asked = $derived(bid(leader, table.you));
  const named = (colour: Colour): string => t('colour', { colour });
</script>

<Stages stages={view.rounds} at={view.round - 1} />

<div class="felt stack">
  {#if lead}
    <div class="row centred combination" role="group" aria-label={t('combination')}>
      {#each lead.combination as colour (colour)}<Block
          {colour}
          missing={lead.missing.includes(colour) && !done}
        />{/each}
      {#if !table.inSuspense && left !== undefined}<Chips amount={left} label={t('points-left')} />{/if}
    </div>
    <p class={['caption', table.inSuspense ? 'verdict' : 'small']}>
      {#if done}{t('done')}{:else if folded}{t('no-deal')}{:else}
        <Rich text={t('leads', { seat: table.who(lead.leader), points: slot('points') })}>
          {#snippet points()}<b>
              {left === undefined ? t('the-points') : t('some-points', { points: left })}
            </b>{/snippet}
        </Rich>
        {#if lead.missing.length}
          {const colours = $derived(allOf(lead.missing.map(named)))}
          <br /><span class="wanted">
            {isLeading ? t('hire', { colours }) : t('wanted', { colours })}
          </span>{/if}
      {/if}
    </p>
  {:else if !table.over}
    <p class="caption small">{t('talk')}</p>
  {/if}
  <ul class="plain-list">
    {#each view.blocks as blocks, seat (seat)}
      {const [quote, ask, agreed] = $derived([bid(seat, leader), bid(leader, seat), lead?.agreed[seat]])}
      {const gain = $derived(done?.gains[seat] ?? (folded?.leader === seat ? folded.points : null))}
      {const pair = $derived(view.partners.indexOf(seat))}
      <li class={{ leader: seat === leader, faced: seat === faced && isLeading }}>
        {#each blocks as colour (colour)}<Block {colour} />{/each}
        <span class="who">
          <b class={{ you: seat === table.you }}>
            {table.title(seat)}
            {#if seat === leader}<span role="img" aria-label={t('leader')}><Crown /></span>{/if}
          </b>
          <span class="muted">
            {pair >= 0
              ? pair === table.you
                ? t('your-partner')
                : t('partner-of', { seat: table.who(pair) })
              : table.seats[seat].part === 'guest'
                ? t('guest')
                : ''}
          </span>
        </span>
        {#if gain !== null}
          <b class="verdict">+{gain}</b>
        {:else if agreed}
          <span class="agreed">{t('terms', { colour: named(agreed.colour), points: agreed.points })} ✓</span>
          <Act {table} verb="release SEAT" values={[table.name(seat)]} optional>{t('undo')}</Act>
        {:else if isLeading && table.can('hire SEAT for COLOUR at POINTS', table.name(seat))}
          {#if ask}<Act {table} verb="release SEAT" values={[table.name(seat)]}>{t('undo')}</Act>{/if}
          {#if quote}<Act
              {table}
              verb="hire SEAT for COLOUR at POINTS"
              values={[table.name(seat), quote.colour, quote.points]}
              primary
            >
              {t('terms', { colour: named(quote.colour), points: quote.points })}
            </Act>{/if}
          <button
            aria-label={t('haggle-with', { seat: table.who(seat) })}
            aria-pressed={seat === faced}
            onclick={() => (faced = seat)}
          >
            {ask ? `${ask.points}?` : t('haggle')}
          </button>
        {:else if quote}
          <span class="arrives">{t('asks', { colour: named(quote.colour), points: quote.points })}</span>
        {:else if ask}
          <span class="arrives">{t('is-offered', { colour: named(ask.colour), points: ask.points })}</span>
        {:else if table.isAwaited(seat) && !table.inSuspense}
          <span class="muted">…</span>
        {/if}
        <b class="display points">{view.points[seat]}</b>
      </li>
    {/each}
  </ul>
</div>

{#if table.playing}
  {#if table.mine(table.seats)?.part === 'guest' && !claimants.length}
    <p class="small muted centred">
      {t('guest-note')}
    </p>
  {/if}
  <div class="stack controls">
    {#if colours.length}
      <Stepper bind:value={price} low={0} high={left ?? 0} label={t('price')} />
    {/if}
    <div class="actions">
      <Act {table} verb="pass" optional>{t('pass')}</Act>
      <Act {table} verb="fold" optional>{t('fold', { points: unit })}</Act>
      {#each colours as colour (colour)}
        {#if isLeading}
          <Act
            {table}
            verb="hire SEAT for COLOUR at POINTS"
            values={[table.name(faced ?? 0), colour, price]}
            primary={!asked}
          >
            {t('bid', { colour: named(colour), points: price })}
          </Act>
        {:else}
          <Act {table} verb="lend COLOUR for POINTS" values={[colour, price]} primary={!asked}>
            {t('ask', { colour: named(colour), points: price })}
          </Act>
        {/if}
      {/each}
    </div>
    {#if asked}<Act {table} verb="lend COLOUR for POINTS" values={[asked.colour, asked.points]} primary>
        {t('accept', { colour: named(asked.colour), points: asked.points })}
      </Act>{/if}
  </div>
  {#if partner !== undefined && !table.hasTold(partner)}
    <button onclick={() => table.tell(partner, 'partner SEAT', table.name(partner))}>
      {t('tell', { seat: table.who(partner) })}
    </button>
  {:else if claimants.length}
    <p class="small muted centred">{t('claimants', { seats: table.who(claimants) })}</p>
  {/if}
{/if}

<style>
  .felt {
    gap: 0.3rem;
    padding: 0.5rem;
  }

  .combination {
    --size: clamp(2.3rem, 8cqi, 3.4rem);
  }

  ul {
    --size: clamp(1.4rem, 4.6cqi, 2rem);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18.5rem, 100%), 1fr));
    gap: 2px 0.5rem;
  }

  li {
    background: #0004;
    display: flex;
    gap: 0.2rem;
    align-items: center;
    min-height: calc(var(--size) * 1.55);
    padding-inline: 0.3rem;
    border-radius: 8px;
    font-size: 0.85rem;
    white-space: nowrap;
  }

  li :global(button) {
    min-height: max(2rem, var(--least-tap, 0px));
    padding: 0 0.5rem;
  }

  .leader,
  .faced {
    background: #dcb76522;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    padding-left: 0.2rem;
    line-height: 1.1;
  }

  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .who .muted {
    font-size: 0.72rem;
  }

  .wanted,
  .you {
    color: var(--brass);
  }

  .agreed {
    color: var(--good);
  }

  .points {
    min-width: 1.9rem;
    font-size: 1.05rem;
    text-align: right;
  }

  .controls {
    gap: 0.3rem;
  }

  :global([data-tight]) ul {
    row-gap: 0;
  }

  :global([data-tight]) li {
    min-height: 0;
  }
</style>
