<script lang="ts">
  import Bread from '~icons/noto/bread';
  import Ticket from '~icons/game-icons/ticket';
  import { Confirm, count, Crowd, Draft, Garnets, Pick, Stepper, type BoardProps } from '../../kit';
  import Land from './Land.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const LANDS = ['abundance', 'famine'] as const;
  const me = $derived(table.mine(view.travellers));
  const sales = $derived(table.revealing('sold')?.sales ?? (table.over ? view.history.at(-1) : undefined));
  const garnets = $derived(table.mine(table.seats)?.garnets ?? 0);

  const booth = new Draft(() => table, 'buy LAND TICKETS');
  const range = $derived(table.range('buy LAND TICKETS', 1));
  let tickets = $state(1);
  const cost = $derived(Math.max(0, tickets - (me?.coupons ?? 0)));
  const bread = (seat: number): string | undefined =>
    view.travellers[seat]?.bread.toString().concat(' bread');
</script>

<div class="felt stack">
  <div class="lands">
    {#each LANDS as name, at (name)}
      <Pick draft={booth} value={name}>
        <Land
          {name}
          bread={view.bread[at]}
          tickets={sales?.sold[at] ?? me?.tickets[at] ?? 0}
          share={sales?.share[at]}
        />
      </Pick>
    {/each}
  </div>
  <table aria-label="Tickets sold">
    <thead>
      <tr>
        <th class="label" scope="col">Round</th>
        {#each { length: view.rounds }, round (round)}
          <th scope="col" class={{ now: round === view.history.length }}>{round + 1}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each LANDS as name, at (name)}
        <tr>
          <th class="label" scope="row">{name}</th>
          {#each { length: view.rounds }, round (round)}<td>
              {view.history.at(round)?.sold[at] ?? '·'}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if me && table.playing}
  <div class="purse row">
    <span><Bread /> <b>{me.bread}</b> bread</span>
    <span>
      <span class="ticket"><Ticket /></span> <b>{me.coupons}</b>
      {me.coupons === 1 ? 'coupon' : 'coupons'}
    </span>
    <Garnets amount={garnets} />
  </div>
  {#if range}
    <Stepper bind:value={tickets} {...range} label="Tickets" />
    <Confirm draft={booth} rest={[tickets]} idle="Tap a land to buy tickets" onsent={() => (tickets = 1)}>
      Buy {count(tickets, 'ticket')} to {booth.value()}{cost ? `, for ${count(cost, 'garnet')}` : ''}
    </Confirm>
  {:else}
    <p class="panel muted centred">You have nothing left to buy tickets with.</p>
  {/if}
{/if}
<Crowd {table} seats={table.side('competitors')} label="Players" note={table.playing ? undefined : bread} />

<style>
  .felt {
    gap: 0.3rem;
    padding: 0.5rem;
  }

  .lands {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  table {
    margin-inline: 0.4rem;
    border-spacing: 0;
    font-size: 0.85rem;
    text-align: center;
    overflow-wrap: normal;
  }

  .label {
    width: 6rem;
    text-align: left;
  }

  thead th {
    color: var(--muted);
  }

  thead .now {
    border-radius: 1rem;
    background: var(--brass);
    color: var(--night);
  }

  .purse {
    justify-content: space-around;
  }

  .ticket {
    color: var(--brass);
  }
</style>
