<script lang="ts">
  import Bread from '~icons/noto/bread';
  import Ticket from '~icons/game-icons/ticket';
  import { Confirm, Crowd, Draft, Garnets, Pick, Stepper, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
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
  function bread(seat: number): string | undefined {
    const traveller = view.travellers[seat];
    return traveller ? t('bread', { n: traveller.bread }) : undefined;
  }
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
  <table aria-label={t('tickets-sold')}>
    <thead>
      <tr>
        <th class="label" scope="col">{t('round')}</th>
        {#each { length: view.rounds }, round (round)}
          <th scope="col" class={{ now: round === view.history.length }}>{round + 1}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each LANDS as name, at (name)}
        <tr>
          <th class="label" scope="row">{t('land', { name })}</th>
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
    <span>
      <Bread />
      <Rich text={t('bread', { n: slot('amount') })}>{#snippet amount()}<b>{me.bread}</b>{/snippet}</Rich>
    </span>
    <span>
      <span class="ticket"><Ticket /></span>
      <Rich text={t('coupons', { n: me.coupons, amount: slot('amount') })}>
        {#snippet amount()}<b>{me.coupons}</b>{/snippet}
      </Rich>
    </span>
    <Garnets amount={garnets} />
  </div>
  {#if range}
    <div class="stack controls">
      <Stepper bind:value={tickets} {...range} label={t('tickets')} />
      <Confirm draft={booth} rest={[tickets]} idle={t('tap-land')} onsent={() => (tickets = 1)}>
        {t('buy', { n: tickets, land: t('land', { name: booth.value() ?? '' }), cost })}
      </Confirm>
    </div>
  {:else}
    <p class="panel muted centred">{t('spent')}</p>
  {/if}
{/if}
<Crowd
  {table}
  seats={table.side('competitors')}
  label={t('players')}
  note={table.playing ? undefined : bread}
/>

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

  .controls {
    gap: 0.3rem;
  }

  .purse {
    justify-content: space-around;
  }

  .ticket {
    color: var(--brass);
  }
</style>
