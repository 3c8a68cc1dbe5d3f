<script lang="ts">
  import { Act, Confirm, count, Draft, Helpers, Pick, Seat, Tile, type BoardProps } from '../../kit';
  import Figure from './Figure.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const ended = $derived(table.revealing('round-over'));
  const { board, round } = $derived(before);
  // A set can be picked out during someone else's turn, ready to call.
  const picking = $derived(table.playing && !!board && !ended);
  const hap = new Draft(() => table, 'hap PLACES', [3]);

  $effect.pre(() => {
    if (round) hap.clear();
  });

  function onkeydown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const elsewhere = target instanceof Element && target.closest('input, select, dialog');
    if (!picking || elsewhere || ctrlKey || metaKey || altKey) return;
    if (/^[1-9]$/.test(key)) hap.toggle(0, Number(key));
    else if (key.toLowerCase() === 'h') void hap.send();
    else if (key.toLowerCase() === 'g') void table.play('gyul');
  }

  const trio = (places: number[]): string => places.toSorted().join('·');
  const signed = (points: number): string => (points > 0 ? `+${points}` : `−${-points}`);
  const RULINGS = { found: 'a set', repeated: 'already found', wrong: 'not a set' };

  const call = $derived.by(() => {
    const last = table.latest(['hap', 'gyul', 'silent', 'rescued'], ended ? undefined : 'uncovered');
    if (!last) return undefined;
    if (last.type === 'silent') return { text: `No call from ${table.names([last.seat])}`, points: 0 };
    const says =
      last.type === 'gyul'
        ? `gyul: ${last.right ? 'right' : 'wrong'}`
        : `${trio(last.places)}: ${last.type === 'hap' ? RULINGS[last.ruling] : `for ${table.names([last.side])}`}`;
    return { text: `${table.does(last.seat, 'call')} ${says}, ${signed(last.points)}`, points: last.points };
  });
</script>

<svelte:window {onkeydown} />

<div class="seats">
  {#each view.scores as score, seat (seat)}<Seat
      {table}
      {seat}
      {score}
      compact={view.scores.length > 2}
    />{/each}
</div>

<div class="felt stack">
  <p class="label centred">
    {#if ended}
      Round {ended.round} is over
    {:else}
      {view.round > view.rounds
        ? `Extra round ${view.round - view.rounds}`
        : `Round ${view.round} of ${view.rounds}`}
      {#if view.doubled}· points doubled{/if}
      {#if view.sets !== null}· {count(view.sets, 'set')} in all{/if}
      {#if view.silence_left <= 2 && !table.over}· {count(view.silence_left, 'silent turn')} from the end{/if}
    {/if}
  </p>
  {#key round}
    <div class="grid" role="group" aria-label="Tiles">
      {#each { length: 9 }, at (at)}
        <Pick draft={hap} value={at + 1} enabled={picking}>
          {#if board}
            <span class="arrives" style:animation-delay="{at * 20}ms">
              <Figure tile={board[at]} place={at + 1} />
            </span>
          {:else}
            <Tile label="{at + 1}: covered">?</Tile>
          {/if}
        </Pick>
      {/each}
    </div>
  {/key}
  {#key call?.text}
    <p class={['call arrives centred', { gain: call && call.points > 0, error: call && call.points < 0 }]}>
      {call?.text}
    </p>
  {/key}
  <div class="row centred sets">
    <span class="label">{ended?.missed.length ? 'Missed' : ended ? 'Every set was found' : 'Found'}</span>
    {#each ended?.missed ?? view.found.map(({ places }) => places) as places (trio(places))}
      <b class="arrives">{trio(places)}</b>
    {:else}
      {#if !ended}<span class="muted small">nothing{table.over ? '' : ' yet'}</span>{/if}
    {/each}
  </div>
</div>

{#if view.phase.type === 'items' && table.can('pass')}
  <div class="actions calls">
    <Act {table} verb="double" optional>Double <small>this round</small></Act>
    <Act {table} verb="count" optional>Count <small>its sets</small></Act>
    <Act {table} verb="pass" primary>Go on <small>Show the board</small></Act>
  </div>
{:else if table.playing}
  <div class="actions calls">
    <Act {table} verb="pass">Pass</Act>
    <Act {table} verb="gyul">Gyul! <small>None left</small></Act>
    <Confirm draft={hap}>
      Hap! <small>{hap.values().length === 3 ? trio(hap.values()) : 'Pick 3 tiles'}</small>
    </Confirm>
  </div>
  <p class="keys muted small centred">Keys: 1 to 9 pick tiles, H calls hap and G calls gyul.</p>
{/if}

<Helpers {table} title="Onlookers" sides />

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.25rem clamp(1rem, 6cqi, 3rem);
  }

  .felt {
    gap: 0.3rem;
  }

  .grid {
    --size: clamp(4rem, min(23cqi, 13dvh), 7rem);
    display: grid;
    grid-template-columns: repeat(3, auto);
    justify-content: center;
  }

  .call {
    min-height: 1.5rem;
    font-weight: 600;
  }

  .gain {
    color: var(--good);
  }

  .sets {
    gap: 0.25rem 0.4rem;
    min-height: 1.6rem;
  }

  .sets b {
    padding: 0 0.5rem;
    border: 1px solid var(--brass-deep);
    border-radius: 1rem;
    color: var(--brass);
    font-size: 0.9rem;
  }

  .calls :global(button) {
    flex-basis: 0;
    flex-direction: column;
    gap: 0;
    line-height: 1.2;
  }

  small {
    font-weight: 400;
  }

  @media (hover: none), (max-width: 40rem) {
    .keys {
      display: none;
    }
  }
</style>
