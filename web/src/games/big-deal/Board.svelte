<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import { Act, Chips, count, list, Stages, Stepper, type BoardProps } from '../../kit';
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
</script>

<Stages stages={view.rounds} at={view.round - 1} />

<div class="felt stack">
  {#if lead}
    <div class="row centred combination" role="group" aria-label="The combination">
      {#each lead.combination as colour (colour)}<Block
          {colour}
          missing={lead.missing.includes(colour) && !done}
        />{/each}
      {#if !table.inSuspense && left !== undefined}<Chips amount={left} label="To deal with" />{/if}
    </div>
    <p class={['caption', table.inSuspense ? 'verdict' : 'small']}>
      {#if done}It's a deal{:else if folded}No deal{:else}{table.does(lead.leader, 'lead')}, and
        {isLeading ? 'keep' : 'keeps'} what is left of
        <b>{left === undefined ? 'the points' : count(left, 'point')}</b>.
        {#if lead.missing.length}<br /><span class="wanted">
            {isLeading ? 'Hire' : 'Wanted:'}
            {list(lead.missing)}{isLeading ? ', or fold.' : '.'}
          </span>{/if}
      {/if}
    </p>
  {:else if !table.over}
    <p class="caption small">Talk before the round. Everyone will lead once.</p>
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
            {#if seat === leader}<span role="img" aria-label="leads"><Crown /></span>{/if}
          </b>
          <span class="muted">
            {pair >= 0
              ? pair === table.you
                ? 'your partner'
                : `with ${table.name(pair)}`
              : table.seats[seat].part === 'guest'
                ? 'guest'
                : ''}
          </span>
        </span>
        {#if gain !== null}
          <b class="verdict">+{gain}</b>
        {:else if agreed}
          <span class="agreed">{agreed.colour} for {agreed.points} ✓</span>
          <Act {table} verb="release SEAT" values={[table.name(seat)]} optional>Undo</Act>
        {:else if isLeading && table.can('hire SEAT for COLOUR at POINTS', table.name(seat))}
          {#if ask}<Act {table} verb="release SEAT" values={[table.name(seat)]}>Undo</Act>{/if}
          {#if quote}<Act
              {table}
              verb="hire SEAT for COLOUR at POINTS"
              values={[table.name(seat), quote.colour, quote.points]}
              primary
            >
              {quote.colour} for {quote.points}
            </Act>{/if}
          <button
            aria-label="Haggle with {table.name(seat)}"
            aria-pressed={seat === faced}
            onclick={() => (faced = seat)}
          >
            {ask ? `${ask.points}?` : 'Bid'}
          </button>
        {:else if quote ?? ask}
          {const { colour, points } = $derived(quote ?? ask ?? { colour: '', points: 0 })}
          <span class="arrives">{quote ? 'asks' : 'is offered'} {points} for {colour}</span>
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
      Your points count for your secret partner. Only your partner has been told of the pairing, and others
      may claim you too.
    </p>
  {/if}
  <div class="stack pinned">
    {#if colours.length}
      <Stepper bind:value={price} low={0} high={left ?? 0} label="Points" />
    {/if}
    <div class="actions">
      <Act {table} verb="pass" optional>Pass</Act>
      <Act {table} verb="fold" optional>Fold, for {unit}</Act>
      {#each colours as colour (colour)}
        {#if isLeading}
          <Act
            {table}
            verb="hire SEAT for COLOUR at POINTS"
            values={[table.name(faced ?? 0), colour, price]}
            primary={!asked}
          >
            Bid {price}: {colour}
          </Act>
        {:else}
          <Act {table} verb="lend COLOUR for POINTS" values={[colour, price]} primary={!asked}>
            Ask {price}: {colour}
          </Act>
        {/if}
      {/each}
    </div>
    {#if asked}<Act {table} verb="lend COLOUR for POINTS" values={[asked.colour, asked.points]} primary>
        Accept {asked.points} for {asked.colour}
      </Act>{/if}
  </div>
  {#if partner !== undefined && !table.hasTold(partner)}
    <button onclick={() => table.tell(partner, 'partner SEAT', table.name(partner))}>
      Tell {table.name(partner)} that you are partners
    </button>
  {:else if claimants.length}
    <p class="small muted centred">Claiming to be your partner: {table.names(claimants)}.</p>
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
    min-height: 2rem;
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

  .pinned {
    gap: 0.3rem;
  }
</style>
