<script lang="ts">
  import { Act, Bets, Chips, count, Helpers, Seat, type BoardProps } from '../../kit';
  import Advice from './Advice.svelte';
  import Forehead from './Forehead.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const { stakes, carried } = $derived(view.betting);

  // The next hand is dealt at once, so the last one is drawn from its event while it is on show.
  const shown = $derived(table.revealing('shown'));
  const showdown = $derived(shown?.showdown ?? (table.over && !stakes[near] ? view.last : null));
  const stacks = $derived(shown?.stacks ?? view.betting.stacks);
  const lastBet = $derived(table.latest('bet', 'shown'));
  const outcome = $derived.by(() => {
    if (!showdown) return '';
    const { folded, winner, pot, penalty } = showdown;
    if (winner === null) return 'A tie. The pot carries over';
    const fold = folded === null ? '' : `${table.does(folded, 'fold')}${penalty ? ' a 10' : ''}. `;
    return `${fold}${table.does(winner, 'take')} ${pot}${penalty ? ` + ${penalty}` : ''}`;
  });

  const news = $derived.by(() => {
    if (view.advising) return 'The advisers are deciding';
    if (!lastBet)
      return carried ? `${count(carried, 'chip')} carried over` : `${table.does(view.betting.turn, 'open')}`;
    const { seat, bet } = lastBet;
    return table.does(seat, bet.type) + (bet.type === 'raise' ? ` by ${bet.by}` : '');
  });
</script>

{#snippet player(seat: number)}
  <Seat {table} {seat}>
    <Chips
      amount={stacks[seat]}
      label="{table.name(seat)}'s stack"
      from={seat === near ? 'above' : 'below'}
    />
  </Seat>
{/snippet}

{#snippet head(seat: number)}
  <div class="side">
    {#key showdown ?? view.hand}
      <Forehead
        name={table.title(seat)}
        card={(showdown ?? view).cards[seat]}
        bonus={(showdown ?? view).bonus[seat]}
        flips={!showdown || seat === table.you || table.you === null}
        won={showdown?.winner === seat}
      />
    {/key}
    {#if !showdown}
      <Chips
        amount={stakes[seat]}
        label="{table.name(seat)}'s stake"
        from={seat === near ? 'below' : 'above'}
      />
    {/if}
  </div>
{/snippet}

{@render player(far)}

<div class="felt stack">
  <p class="label centred">Hand {before.hand} · folding a 10 costs {view.penalty}</p>
  <div class="heads">
    {@render head(near)}
    <div class="pot">
      <span class="label">Pot</span>
      <b class="display">{showdown?.pot ?? carried + stakes[0] + stakes[1]}</b>
      <span class="muted small">{18 - before.shown.length} in deck</span>
    </div>
    {@render head(far)}
  </div>
  {#if showdown}
    {#key showdown}<p class="caption verdict">{outcome}</p>{/key}
  {:else if !table.over}
    <p class="caption">{news}</p>
    {#each [near, far] as seat (seat)}
      {const poll = $derived(view.polls[seat])}
      {#if poll}
        <p class="caption poll">
          Advice for {table.names([seat])}: <b>{poll.bet} bet</b>, <b>{poll.fold} fold</b>
        </p>
      {/if}
    {/each}
  {/if}
</div>

{@render player(near)}

{#if table.offers('advise')}
  {#key view.hand}<Advice {table} sealed={view.advice !== null} />{/key}
{:else if table.you === near && table.playing}
  <Bets {table} owed={stakes[far] - stakes[near]} />
  <Act {table} verb="boost" optional>Use your item: add 2 to your card</Act>
{/if}

<Helpers {table} title="Advisers" />

<style>
  .felt {
    gap: 0.5rem;
  }

  .heads {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.25rem;
  }

  .side {
    display: grid;
    grid-template-rows: auto 2.4rem;
    justify-items: center;
  }

  .pot {
    display: grid;
    place-content: center;
    padding-bottom: 2.4rem;
    text-align: center;
  }

  .pot b {
    color: var(--brass);
    font-size: clamp(2rem, 8cqi, 3rem);
  }

  .poll b {
    color: var(--brass);
  }
</style>
