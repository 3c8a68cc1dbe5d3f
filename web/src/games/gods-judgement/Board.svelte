<script lang="ts">
  import { untrack } from 'svelte';
  import { Act, Confirm, Dealings, Draft, Floor, Offer, Pick, Sure, type BoardProps } from '../../kit';
  import { anyOf, Rich, slot, t } from '../../wording';
  import CloseLook from './CloseLook.svelte';
  import Cube from './Cube.svelte';
  import Face from './Face.svelte';
  import Throws from './Throws.svelte';
  import type { Types } from './types.gen';
  import { makeInitial, makeName } from './words';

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
  <Floor {dealings} flag={() => t('trade-flag')}>
    {#snippet holdings(seat)}
      {const turn = $derived(turnOf(seat))}
      {#if turn}<b class="points">
          {t('points', { points: turn.points })}
        </b>{:else}{#each heldBy(seat) as { number, make } (number)}<Cube {make} />{:else}{t(
            'no-dice',
          )}{/each}{/if}
    {/snippet}
  </Floor>
  {#if last}<div class={{ earlier: table.offers('roll DICE for TOTALS') }}>
      <Throws turn={last} {table} />
    </div>{/if}
  {#if !view.order.length}
    <p class="caption small muted">
      <Rich
        text={t('legend', { odd: slot('odd'), even: slot('even'), low: slot('low'), high: slot('high') })}
      >
        {#snippet odd()}<b>{makeInitial('odd')}</b>{/snippet}
        {#snippet even()}<b>{makeInitial('even')}</b>{/snippet}
        {#snippet low()}<b>{makeInitial('low')}</b>{/snippet}
        {#snippet high()}<b>{makeInitial('high')}</b>{/snippet}
      </Rich>
    </p>
  {:else if !table.over}
    <p class="caption small muted">
      {t('order', {
        names: view.order
          .slice(view.turns.length)
          .map((seat) => table.title(seat))
          .join(', '),
      })}
    </p>
  {/if}
</div>

{#if table.playing && own.length}
  <div class="dice" role="group" aria-label={t('your-dice')}>
    {#each own as { number, make, faces } (number)}
      <Pick draft={roll} value={number} enabled>
        <span class="die">
          <span class="label">
            {make === 'standard'
              ? t('die', { number })
              : t('die-with-make', { number, make: makeName(make) })}
          </span>
          {#each faces as pips, at (at)}<Face {pips} {make} />{/each}
          <span class="faces muted" aria-hidden="true">{faces.join(' ')}</span>
        </span>
      </Pick>
    {/each}
  </div>

  {#if table.offers('roll DICE for TOTALS')}
    <div class="row centred totals" role="group" aria-label={t('totals')}>
      {#each offered as total (total)}<Pick draft={roll} at={1} value={total} enabled>
          <b class="display">{total}</b>
        </Pick>{/each}
    </div>
    <Confirm draft={roll} idle={chosen.length < 2 ? t('tap-dice') : t('tap-totals')}>
      {t('roll', { totals: anyOf(roll.values(1).map(String)) })}
    </Confirm>
  {/if}

  {#if dealings.partner !== undefined || !view.order.length}
    <Offer {dealings} hint={t('hint')}>
      {#snippet terms({ give, faces, take })}<span>
          {t('terms', { give, faces: faces.join(' '), take })}
        </span>{/snippet}
      {#snippet accept(name, { give, take })}
        <Act
          {table}
          verb="trade MINE for THEIRS with SEAT"
          values={[take, give, name]}
          primary
          onsent={dealings.turnAway}
        >
          {t('accept')}
        </Act>
      {/snippet}
      {#snippet propose(name)}
        <div class="row small">
          {#if given === undefined}
            {t('tap-own-die')}
          {:else}
            <Sure
              {table}
              verb="hand DIE to SEAT"
              values={[given, name]}
              title={t('give', { number: given })}
              warning={t('give-warning', { name })}
            />
            {#each heldBy(dealings.partner) as { number, make } (number)}
              <Act {table} verb="trade MINE for THEIRS with SEAT" values={[given, number, name]}>
                {t('trade', { make: makeName(make) })}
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
      title={t('rent')}
      warning={t('rent-warning', { deposit: view.deposit, garnets: table.seats[table.you ?? 0].garnets })}
    />
    <button onclick={() => (looking = true)}>{t('look')}</button>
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

  /* The last player's points are under their face too. */
  :global([data-tight]) .earlier {
    display: none;
  }
</style>
