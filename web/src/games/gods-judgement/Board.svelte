<script lang="ts">
  import { untrack } from 'svelte';
  import { Act, Confirm, count, Dealings, Draft, Floor, Offer, Pick, Sure, type BoardProps } from '../../kit';
  import CloseLook from './CloseLook.svelte';
  import Cube from './Cube.svelte';
  import Face from './Face.svelte';
  import Throws from './Throws.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const dealings = new Dealings(
    () => table,
    () => view.offers,
  );
  const dice = $derived(view.dice.map((die, at) => ({ ...die, number: at + 1 })));
  const heldBy = (seat: number | null | undefined) =>
    dice.filter(({ holder }) => holder !== null && holder === seat);
  const own = $derived(heldBy(table.you));
  const turnOf = (seat: number) => before.turns.find((turn) => turn.seat === seat);
  const last = $derived(view.turns.at(-1));

  const roll = new Draft(() => table, 'roll DICE for TOTALS', [2, 2]);
  const chosen = $derived(own.filter(({ number }) => roll.count(0, number)));
  const totals = $derived(
    chosen.length === 2
      ? [...new Set(chosen[0].faces.flatMap((a) => chosen[1].faces.map((b) => a + b)))]
      : [],
  );
  /** Two different totals are needed even for dice that can make only one. */
  const offered = $derived(
    [...totals, ...(totals.length === 1 ? [totals[0] === 2 ? 3 : 2] : [])].toSorted((a, b) => a - b),
  );
  const given = $derived(chosen.at(-1)?.number);
  let looking = $state(false);

  // Totals are picked for one pair of dice. Another die, a trade or a swapped face starts them afresh.
  const pair = $derived(chosen.map(({ number, faces }) => `${number}: ${faces.join()}`).join(' '));
  $effect.pre(() => {
    void pair;
    untrack(() => {
      const stillHeld = roll.values(0).filter((picked) => own.some(({ number }) => number === picked));
      roll.set(0, stillHeld);
      roll.set(1, []);
    });
  });
</script>

<div class="felt stack">
  <Floor {dealings} flag={() => 'Trade?'}>
    {#snippet holdings(seat)}
      {const turn = $derived(turnOf(seat))}
      {#if turn}<b class="points">
          {count(turn.points, 'point')}
        </b>{:else}{#each heldBy(seat) as { number, make } (number)}<Cube {make} />{:else}no dice{/each}{/if}
    {/snippet}
  </Floor>
  {#if last}<Throws turn={last} {table} />{/if}
  {#if !view.order.length}
    <p class="caption small muted">Dice are plain, <b>O</b>dd, <b>E</b>ven, <b>L</b>ow or <b>H</b>igh.</p>
  {:else if !table.over}
    <p class="caption small muted">
      To throw: {view.order
        .slice(view.turns.length)
        .map((seat) => table.title(seat))
        .join(', ')}
    </p>
  {/if}
</div>

{#if table.playing && own.length}
  <div class="dice" role="group" aria-label="Your dice">
    {#each own as { number, make, faces } (number)}
      <Pick draft={roll} value={number} enabled>
        <span class="die">
          <span class="label">Die {number}{make === 'standard' ? '' : `, ${make}`}</span>
          {#each faces as pips, at (at)}<Face {pips} {make} />{/each}
          <span class="faces muted" aria-hidden="true">{faces.join(' ')}</span>
        </span>
      </Pick>
    {/each}
  </div>

  {#if table.offers('roll DICE for TOTALS')}
    <div class="row centred totals" role="group" aria-label="Totals">
      {#each offered as total (total)}<Pick draft={roll} at={1} value={total} enabled>
          <b class="display">{total}</b>
        </Pick>{/each}
    </div>
    <Confirm draft={roll} idle={chosen.length < 2 ? 'Tap two dice' : 'Tap two totals'}>
      Throw for {roll.values(1).join(' or ')}
    </Confirm>
  {/if}

  {#if dealings.partner !== undefined || !view.order.length}
    <Offer
      {dealings}
      hint="Get two dice that often make the same totals. To trade or give one, tap it and a player."
    >
      {#snippet terms({ give, faces, take })}<span>
          die {give} ({faces.join(' ')}) for die {take}
        </span>{/snippet}
      {#snippet accept(name, { give, take })}
        <Act
          {table}
          verb="trade MINE for THEIRS with SEAT"
          values={[take, give, name]}
          primary
          onsent={dealings.turnAway}
        >
          Accept
        </Act>
      {/snippet}
      {#snippet propose(name)}
        <div class="row small">
          {#if given === undefined}
            Tap one of your dice.
          {:else}
            <Sure
              {table}
              verb="hand DIE to SEAT"
              values={[given, name]}
              title="Give die {given}"
              warning="{name} gets it for nothing."
            />
            {#each heldBy(dealings.partner) as { number, make } (number)}
              <Act {table} verb="trade MINE for THEIRS with SEAT" values={[given, number, name]}>
                For their {make} die
              </Act>
            {/each}
          {/if}
        </div>
      {/snippet}
    </Offer>
  {/if}
  <div class="actions">
    <Sure
      {table}
      verb="rent"
      title="Rent a die"
      warning="You pay {view.deposit} of your {count(
        table.seats[table.you ?? 0].garnets,
        'garnet',
      )}, and get them back only if you win."
    />
    <button onclick={() => (looking = true)}>Look closely</button>
  </div>
{/if}
{#if looking && table.playing}<CloseLook {table} dice={own} onclose={() => (looking = false)} />{/if}

<style>
  .felt {
    gap: 0.3rem;
    padding: 0.5rem;
  }

  .points {
    color: var(--brass);
  }

  .faces,
  .die .label {
    font-size: clamp(0.66rem, 2cqi, 0.85rem);
    letter-spacing: 0;
    text-transform: none;
  }

  .dice {
    --size: clamp(1.4rem, 5cqi, 2.2rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .die {
    display: grid;
    grid-template-columns: repeat(3, auto);
    justify-content: center;
    gap: 2px;
  }

  .die > span {
    grid-column: span 3;
    white-space: nowrap;
  }

  .totals {
    gap: 0;
  }

  .totals b {
    width: 2.1rem;
    border-radius: 50%;
    background: var(--raised);
    line-height: 2.1rem;
  }
</style>
