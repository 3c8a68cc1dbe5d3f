<script lang="ts">
  import { Seat, Stages, Tile, Typed, type BoardProps } from '../../kit';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { target, amounts, scores } = $derived(view);
  const total = $derived(amounts.reduce((sum, amount) => sum + amount, 0));
  const erred = $derived(table.revealing('erred'));
  const figure = (number: number): string => number.toLocaleString('en-GB');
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

  /** The target stands at four fifths of the way along. */
  const width = (amount: number): string => `${Math.min(100, (80 * amount) / target)}%`;
</script>

{#snippet runner(seat: number)}
  {const gap = $derived(target - scores[seat])}
  <Seat
    {table}
    {seat}
    score={scores[seat]}
    aside={view.mulligans.includes(seat) ? 'has a mulligan' : 'no mulligan'}
  />
  <div class="track" role="img" aria-label="{figure(Math.abs(gap))} {gap < 0 ? 'over' : 'short'}">
    {#each amounts as amount, at (at)}{#if adder(at) === seat}<i class="arrives" style:width={width(amount)}
        ></i>{/if}{/each}
    <span class="goal small">{figure(target)}</span>
  </div>
{/snippet}

<Stages stages={view.rounds} at={Math.floor(amounts.length / 2)} />
{@render runner(table.far)}

<div class="felt stack centred">
  <span class="label">The total{view.first_leg ? ', in the second leg' : ''}</span>
  {#key erred?.total ?? total}
    <div class="digits arrives" role="img" aria-label={String(erred?.total ?? total)}>
      {#each String(erred?.total ?? total) as digit, at (at)}<Tile
          tone={erred ? 'black' : 'white'}
          label={digit}
        >
          {digit}
        </Tile>{/each}
    </div>
  {/key}
  {#if erred}
    <p class="verdict">
      {figure(erred.mistake === 'composite' ? erred.total : erred.amount)}
      {MISTAKES[erred.mistake]}{erred.mistake === 'composite' ? factors(erred.total) : ''}
    </p>
  {:else}
    <p class="small muted">
      {amounts.length
        ? `Used: ${amounts.map(figure).join(' · ')}`
        : `Open with a prime of at most ${figure(target)}.`}
    </p>
  {/if}
</div>

{@render runner(table.near)}
{#if table.playing}
  <Typed {table} verb="add" label="The amount to add" shape={AMOUNT} isNumeric longest={7}>
    {#snippet children(typed)}{AMOUNT.test(typed) ? `Make ${figure(total + Number(typed))}` : 'Add'}{/snippet}
  </Typed>
  <p class="small muted centred">
    You are {figure(Math.abs(target - scores[table.near]))}
    {scores[table.near] > target ? 'over' : 'short'}.
  </p>
{/if}

<style>
  .felt {
    gap: 0.4rem;
  }

  .digits {
    --size: clamp(2.1rem, 10cqi, 4rem);
    display: flex;
    gap: 3px;
    justify-content: center;
  }

  .track {
    position: relative;
    display: flex;
    height: 1.4rem;
    overflow: hidden;
    border-radius: 5px;
    background: var(--raised);
  }

  i {
    flex: none;
    background: var(--garnet);
    box-shadow: inset -1px 0 var(--night);
  }

  .goal {
    position: absolute;
    left: 80%;
    height: 100%;
    padding-left: 0.3rem;
    border-left: 3px solid var(--brass);
  }
</style>
