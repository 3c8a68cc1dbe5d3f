<script lang="ts">
  import { Confirm, Draft, Seat, Tile, type BoardProps } from '../../kit';
  import { nameOf } from './elements';
  import PeriodicTable from './PeriodicTable.svelte';
  import Rack from './Rack.svelte';
  import type { Round, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const pick = new Draft(() => table, 'element ELEMENT');
  const judged = $derived(table.revealing('judged')?.round ?? (table.over ? view.past.at(-1) : undefined));
  const sealed = $derived(table.mine(view.elements));
  const FEW = 8;
  const FAULTS = {
    short: 'too short',
    letters: 'not in the letters',
    unlisted: 'not a word',
    overlooked: 'but there was one',
  };

  function outcome({ call }: Round): string {
    if (!call) return 'Nobody answered';
    const said = call.word ? call.word.toUpperCase() : '“no word”';
    return `${table.title(call.seat)} said ${said}${call.fault ? `: ${FAULTS[call.fault]}` : ''}`;
  }

  function scored({ call }: Round): string | undefined {
    if (!call) return 'Void';
    return call.scorer === undefined ? undefined : table.does(call.scorer, 'score');
  }

  function aside(seat: number): string | undefined {
    if (view.stuck.includes(seat)) return 'stuck';
    if (view.letters) return nameOf(view.elements[seat]);
    return table.over || table.inSuspense || table.isAwaited(seat) ? undefined : 'sealed';
  }
</script>

{#snippet missed({ missed }: Round)}
  {#if missed.length > FEW}
    <details class="small muted"><summary>{missed.length} missed words</summary>{missed.join(', ')}</details>
  {:else if missed.length}<p class="small muted">Missed: {missed.join(', ')}</p>{/if}
{/snippet}

<div class="face-off">
  {#each [table.near, table.far] as seat (seat)}
    <Seat {table} {seat} score={view.points[seat]} aside={aside(seat)} compact />
  {/each}
</div>

{#if judged}
  <div class="felt stack centred">
    <div class="letters">
      {#each judged.letters.toUpperCase() as letter, at (at)}<Tile tone="white" label={letter}>
          {letter}
        </Tile>{/each}
    </div>
    <p>{outcome(judged)}</p>
    <p class="verdict">{scored(judged)}</p>
    {@render missed(judged)}
  </div>
{:else if view.letters}
  {#key view.round}<Rack {table} letters={view.letters} shortest={view.shortest} />{/key}
{:else}
  <div class="felt stack choosing">
    <p class="small centred">
      {view.round > view.rounds ? 'Next point wins' : `Round ${view.round} of ${view.rounds}`}: two symbols
      and
      <b class="display vowel">{view.vowel.toUpperCase()}</b>
    </p>
    <PeriodicTable draft={pick} used={view.used} {sealed} />
  </div>
  {#if table.offers('element ELEMENT')}
    <Confirm draft={pick} idle={sealed ? `Sealed: ${nameOf(sealed)}. Get ready` : 'Tap an element'}>
      Seal {nameOf(pick.value())} ({pick.value()})
    </Confirm>
  {/if}
{/if}

<ol class="plain-list small past" aria-label="Earlier rounds">
  {#each view.past.slice(0, judged ? -1 : undefined).toReversed() as round, at (at)}
    <li>
      <b class="display">{round.letters.toUpperCase()}</b>
      <div>
        {[outcome(round), scored(round)].filter(Boolean).join('. ')}.
        {@render missed(round)}
      </div>
    </li>
  {/each}
</ol>

<style>
  .letters {
    --size: clamp(2.6rem, 11cqi, 4.4rem);
    display: flex;
    gap: 0.3rem;
    justify-content: center;
  }

  summary {
    padding-block: 0.15rem;
  }

  .choosing {
    gap: 0.3rem;
    padding: 0.3rem 0.5rem 0.8rem;
  }

  .vowel {
    color: var(--brass);
    font-size: 1.2rem;
  }

  .past li {
    display: grid;
    grid-template-columns: 4.6rem 1fr;
    align-items: baseline;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }
</style>
