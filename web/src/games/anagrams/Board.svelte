<script lang="ts">
  import { Confirm, Draft, Seat, Tile, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import { nameOf } from './elements';
  import PeriodicTable from './PeriodicTable.svelte';
  import Rack from './Rack.svelte';
  import type { Round, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const pick = new Draft(() => table, 'element ELEMENT');
  const judged = $derived(table.revealing('judged')?.round ?? (table.over ? view.past.at(-1) : undefined));
  const sealed = $derived(table.mine(view.elements));
  const FEW = 8;

  function outcome({ call }: Round): string {
    if (!call) return t('nobody-answered');
    const seat = table.who(call.seat);
    const fault = call.fault ?? 'none';
    return call.word
      ? t('said-word', { seat, word: slot('word'), fault })
      : t('said-no-word', { seat, fault });
  }

  function scored({ call }: Round): string | undefined {
    if (!call) return t('void');
    return call.scorer === undefined ? undefined : t('scores', { seat: table.who(call.scorer) });
  }

  function aside(seat: number): string | undefined {
    if (view.stuck.includes(seat)) return t('stuck');
    if (view.letters) return nameOf(view.elements[seat]);
    return table.over || table.inSuspense || table.isAwaited(seat) ? undefined : t('sealed');
  }
</script>

{#snippet withWord(text: string, { call }: Round)}
  <Rich {text}>{#snippet word()}<span lang="en">{call?.word?.toUpperCase()}</span>{/snippet}</Rich>
{/snippet}

{#snippet missed({ missed }: Round)}
  {#if missed.length > FEW}
    <details class="small muted">
      <summary>{t('missed-words', { count: missed.length })}</summary><span lang="en">
        {missed.join(', ')}
      </span>
    </details>
  {:else if missed.length}
    <p class="small muted">
      <Rich text={t('missed', { words: slot('words') })}>
        {#snippet words()}<span lang="en">{missed.join(', ')}</span>{/snippet}
      </Rich>
    </p>
  {/if}
{/snippet}

<div class="face-off">
  {#each [table.near, table.far] as seat (seat)}
    <Seat {table} {seat} score={view.points[seat]} aside={aside(seat)} compact />
  {/each}
</div>

{#if judged}
  <div class="felt stack centred">
    <div class="letters" lang="en">
      {#each judged.letters.toUpperCase() as letter, at (at)}<Tile tone="white" label={letter}>
          {letter}
        </Tile>{/each}
    </div>
    <p>{@render withWord(outcome(judged), judged)}</p>
    <p class="verdict">{scored(judged)}</p>
    {@render missed(judged)}
  </div>
{:else if view.letters}
  {#key view.round}<Rack {table} letters={view.letters} shortest={view.shortest} />{/key}
{:else}
  <div class="felt stack choosing">
    <p class="small centred">
      <Rich
        text={view.round > view.rounds
          ? t('extra-round', { vowel: slot('vowel') })
          : t('round', { round: view.round, rounds: view.rounds, vowel: slot('vowel') })}
      >
        {#snippet vowel()}<b class="display vowel">{view.vowel.toUpperCase()}</b>{/snippet}
      </Rich>
    </p>
    <PeriodicTable draft={pick} used={view.used} {sealed} />
  </div>
  {#if table.offers('element ELEMENT')}
    <Confirm draft={pick} idle={sealed ? t('get-ready', { element: nameOf(sealed) }) : t('tap-an-element')}>
      {t('seal', { element: nameOf(pick.value()), symbol: pick.value() ?? '' })}
    </Confirm>
  {/if}
{/if}

<ol class="plain-list small past" aria-label={t('earlier-rounds')}>
  {#each view.past.slice(0, judged ? -1 : undefined).toReversed() as round, at (at)}
    <li>
      <b class="display" lang="en">{round.letters.toUpperCase()}</b>
      <div>
        {@render withWord(`${[outcome(round), scored(round)].filter(Boolean).join('. ')}.`, round)}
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

  /* A television has room for the last two rounds. */
  :global(.on-stage) .past > li:nth-child(n + 3) {
    display: none;
  }
</style>
