<script lang="ts">
  import { Seat, Stages, Tile, Typed, type BoardProps } from '../../kit';
  import { figure } from './figure';
  import Tower from './Tower.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { target, amounts, scores } = $derived(view);
  const total = $derived(amounts.reduce((sum, amount) => sum + amount, 0));
  const erred = $derived(table.revealing('erred'));
  const adder = (at: number): number => view.opener ^ (at % 2);
  const AMOUNT = /^\d+$/;
  const MISTAKES = {
    repeated: 'has been added before',
    composite: 'is not prime',
    'too-high': 'is too high to open with',
  };

  function factors(total: number): string {
    for (let factor = 2; factor * factor <= total; factor++)
      if (total % factor === 0) return `: ${figure(factor)} × ${figure(total / factor)}`;
    return '';
  }
</script>

{#snippet tower(seat: number)}
  <Tower name={table.name(seat)} amounts={amounts.filter((_, at) => adder(at) === seat)} {target} />
{/snippet}

<Stages stages={view.rounds} at={Math.floor(amounts.length / 2)} />
<div class="face-off">
  {#each [table.near, table.far] as seat (seat)}
    <Seat
      {table}
      {seat}
      score={scores[seat]}
      aside={view.mulligans.includes(seat) ? 'one mulligan' : 'no mulligan'}
      compact
    />
  {/each}
</div>

<div class="felt centred">
  {@render tower(table.near)}
  <div class="stack total">
    <span class="label">The total{view.first_leg ? ', in the second leg' : ''}</span>
    {#key erred?.total ?? total}
      {const digits = $derived(String(erred?.total ?? total))}
      <div class="digits arrives" style:--places={Math.max(4, digits.length)} role="img" aria-label={digits}>
        {#each digits as digit, at (at)}<Tile tone={erred ? 'black' : 'white'} label={digit}>
            {digit}
          </Tile>{/each}
      </div>
    {/key}
    {#if erred}
      <p class="verdict">
        {figure(erred.mistake === 'composite' ? erred.total : erred.amount)}
        {MISTAKES[erred.mistake]}{erred.mistake === 'composite' ? factors(erred.total) : ''}
      </p>
    {:else if amounts.length}
      <p class="small">It must stay prime.</p>
      <p class="small muted">Used: {amounts.map(figure).join(' · ')}</p>
    {:else}
      <p class="small">Open with a prime of at most {figure(target)}.</p>
    {/if}
  </div>
  {@render tower(table.far)}
</div>

{#if table.playing}
  <Typed {table} verb="add AMOUNT" label="The amount to add" shape={AMOUNT} isNumeric>
    {#snippet children(typed)}{AMOUNT.test(typed) ? `Make ${figure(total + Number(typed))}` : 'Add'}{/snippet}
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
