<script lang="ts">
  import { Act, Seat, Stepper, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Coin from './Coin.svelte';
  import type { Types, Wish } from './types.gen';
  import Well from './Well.svelte';

  let { view, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const { target, points } = $derived(view.scores);
  const opened = $derived(table.revealing('opened')?.round ?? (table.over ? view.history.at(-1) : undefined));

  const wish = $state<Wish>({ aim: 'add', amount: 30 });
  const verb = $derived(`${wish.aim} AMOUNT` as const);
  const range = $derived(table.range(verb));
  const sealed = $derived(view.sealed[near]);
  const isSealed = $derived(sealed?.aim === wish.aim && sealed.amount === wish.amount);
  const isAllowed = $derived(table.offers(verb, wish.amount));

  $effect.pre(() => {
    if (!range && table.offers('add AMOUNT')) wish.aim = 'add';
  });

  const consequence = $derived.by(() => {
    if (!isAllowed) return t('repeated');
    if (wish.aim === 'reduce') return t('would-reduce', { target: target - wish.amount });
    const total = points[near] + wish.amount;
    if (total > target) return t('would-lose', { total });
    return total === target ? t('would-hit', { total }) : t('would-have', { total });
  });
</script>

{#snippet side(seat: number)}
  <div class="side">
    <span class="label one-line">{table.title(seat)}</span>
    {#if opened}
      {#key opened}
        <span class="arrives"><Coin wish={opened.wishes[seat]} /></span>
        <span class="verdict small">{opened.granted[seat] ? t('granted') : t('denied')}</span>
      {/key}
    {:else}
      <Coin wish={view.sealed[seat]} sealed={!table.isAwaited(seat) && !table.over} />
      <span class="muted small">{table.over ? '' : table.isAwaited(seat) ? t('wishing') : t('sealed')}</span>
    {/if}
  </div>
{/snippet}

<div class="seats">
  <Seat {table} seat={near} />
  <Seat {table} seat={far} />
</div>

<div class="felt stack">
  <div class="scene">
    {@render side(near)}
    <Well {view} {table} preview={range && !opened ? wish : undefined} />
    {@render side(far)}
  </div>
  <ol
    class="rounds plain-list"
    aria-label={view.game > 1 ? t('rounds-of-rerun', { game: view.game }) : t('rounds')}
  >
    {#each { length: view.rounds }, at (at)}
      {const round = $derived(view.history.at(at))}
      <li class={{ now: at === view.history.length && !table.over }}>
        <Coin wish={round?.wishes[far]} denied={round?.granted[far] === false} />
        <span class="label">{at + 1}</span>
        <Coin wish={round?.wishes[near]} denied={round?.granted[near] === false} />
      </li>
    {/each}
  </ol>
  <p class="label centred">{t('rows', { far: table.who(far), near: table.who(near) })}</p>
</div>

{#if range}
  {const { aim, amount } = $derived(wish)}
  <div class="actions" role="group" aria-label={t('aim')}>
    <button data-leads-to="add" aria-pressed={wish.aim === 'add'} onclick={() => (wish.aim = 'add')}>
      {t('aim-add')}
    </button>
    <button
      data-leads-to="reduce"
      aria-pressed={wish.aim === 'reduce'}
      disabled={!table.offers('reduce AMOUNT')}
      onclick={() => (wish.aim = 'reduce')}
    >
      {t('aim-reduce')}
    </button>
  </div>
  <Stepper bind:value={wish.amount} {...range} label={t('amount')} />
  <p class={['caption small', isAllowed && 'muted']}>{consequence}</p>
  {#if isSealed}
    <button class="primary" disabled>{t('is-sealed', { aim, amount })}</button>
  {:else}
    <Act {table} {verb} values={[wish.amount]} primary>
      {sealed ? t('change', { aim, amount }) : t('seal', { aim, amount })}
    </Act>
  {/if}
{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .felt {
    gap: 0.5rem;
  }

  .scene {
    --size: clamp(3.6rem, 14cqi, 5.5rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr) 1.7fr minmax(0, 1fr);
    gap: 0.5rem;
    align-items: center;
  }

  .side {
    display: grid;
    gap: 0.35rem;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    text-align: center;
  }

  .rounds {
    --size: min(10.2cqi, 2.75rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  li {
    display: grid;
    justify-items: center;
    padding: 2px min(0.5cqi, 4px);
    border-radius: 2rem;
  }

  .now {
    background: #dcb76526;
  }

  .now .label {
    color: var(--ink);
  }
</style>
