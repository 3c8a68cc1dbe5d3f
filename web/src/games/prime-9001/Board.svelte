<script lang="ts">
  import { Seat, Stages, Tile, Typed, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import { figure } from './figure';
  import Tower from './Tower.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { target, amounts, scores } = $derived(view);
  const total = $derived(amounts.reduce((sum, amount) => sum + amount, 0));
  const erred = $derived(table.revealing('erred'));
  const adder = (at: number): number => view.opener ^ (at % 2);
  const AMOUNT = /^\d+$/;

  function factors(total: number): string {
    for (let factor = 2; factor * factor <= total; factor++)
      if (total % factor === 0) return `: ${figure(factor)} × ${figure(total / factor)}`;
    return '';
  }
</script>

{#snippet tower(seat: number)}
  <Tower owner={table.who(seat)} amounts={amounts.filter((_, at) => adder(at) === seat)} {target} />
{/snippet}

<Stages stages={view.rounds} at={Math.floor(amounts.length / 2)} />
<div class="face-off">
  {#each [table.near, table.far] as seat (seat)}
    <Seat
      {table}
      {seat}
      score={scores[seat]}
      aside={view.mulligans.includes(seat) ? t('mulligan') : t('no-mulligan')}
      compact
    />
  {/each}
</div>

<div class="felt centred">
  {@render tower(table.near)}
  <div class="stack total">
    <span class="label">{view.first_leg ? t('second-total') : t('total')}</span>
    {#key erred?.total ?? total}
      {const digits = $derived(String(erred?.total ?? total))}
      <div class="digits arrives" style:--places={Math.max(4, digits.length)} role="img" aria-label={digits}>
        {#each digits as digit, at (at)}<Tile tone={erred ? 'black' : 'white'} label={digit}>
            {digit}
          </Tile>{/each}
      </div>
    {/key}
    {#if erred}
      {const number = $derived(figure(erred.mistake === 'composite' ? erred.total : erred.amount))}
      <p class="verdict">
        {t('mistake', { mistake: erred.mistake, number })}{erred.mistake === 'composite'
          ? factors(erred.total)
          : ''}
      </p>
    {:else if amounts.length}
      <p class="small">{t('stay-prime')}</p>
      <p class="small muted">{t('used', { amounts: amounts.map(figure).join(' · ') })}</p>
    {:else}
      <p class="small">{t('open', { target: figure(target) })}</p>
    {/if}
  </div>
  {@render tower(table.far)}
</div>

{#if table.playing}
  <Typed {table} verb="add AMOUNT" label={t('amount')} shape={AMOUNT} isNumeric>
    {#snippet children(typed)}{AMOUNT.test(typed)
        ? t('make', { total: figure(total + Number(typed)) })
        : t('add')}{/snippet}
  </Typed>
{/if}

<style>
  .felt {
    display: grid;
    grid-template-columns: 22% minmax(0, 1fr) 22%;
    gap: 0.4rem;
    padding: 0.6rem 0.6rem 0.3rem;
  }

  .total {
    gap: 0.4rem;
    align-content: center;
  }

  .digits {
    --size: calc(43cqi / var(--places));
    display: flex;
    gap: 2px;
    justify-content: center;
  }
</style>
