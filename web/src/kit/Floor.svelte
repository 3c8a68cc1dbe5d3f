<!-- Everyone else on an open floor, each with what they hold. A tap turns to one of them. -->
<script lang="ts" generics="Terms">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';
  import type { Dealings } from './dealings.svelte';
  import Person from './Person.svelte';

  interface Props {
    dealings: Dealings<Terms>;
    score?: (seat: number) => number;
    /** Two words for a seat whose offer is waiting. */
    flag: (terms: Terms) => string;
    /** What a seat is seen to hold. It is given a --size for its pieces. */
    holdings: Snippet<[number]>;
    /** Whether those who have resigned can still be dealt with. */
    withLeavers?: boolean;
  }

  let { dealings, score, flag, holdings, withLeavers = false }: Props = $props();
  const table = $derived(dealings.table());
  const seats = $derived(table.side('competitors').filter((seat) => seat !== table.you));
  const columns = (most: number): number => Math.ceil(seats.length / Math.ceil(seats.length / most));
</script>

<div
  role="group"
  aria-label={t('players')}
  style:--narrow={columns(4)}
  style:--wide={columns(6)}
  style:--tight={columns(7)}
>
  {#each seats as seat (seat)}
    {const waiting = $derived(table.playing ? dealings.from(seat) : undefined)}
    <button
      class={{ calling: waiting }}
      data-slot="SEAT"
      value={table.name(seat)}
      aria-pressed={table.playing && seat === dealings.partner}
      disabled={!table.playing || (table.seats[seat].has_resigned && !withLeavers)}
      onclick={() => (dealings.approached = seat)}
    >
      <span class="sitter">
        <Person {table} {seat} />
        {#if score}
          {#key score(seat)}<b class="score display arrives">
              <span class="unseen">{`${t('score')} `}</span>{score(seat)}
            </b>{/key}
        {/if}
      </span>
      <span class="held">
        {#if waiting}
          <b class="bubble arrives">{flag(waiting)}</b>
        {:else if table.playing && dealings.to(seat)}
          {t('asked')}
        {:else}
          {@render holdings(seat)}
        {/if}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    --columns: var(--narrow);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  @container (min-width: 36rem) {
    div {
      --columns: var(--wide);
      row-gap: 0.5rem;
    }
  }

  :global([data-tight]) div {
    --columns: var(--tight);
  }

  div > button:is(:enabled, :disabled) {
    flex: 0 0 calc(100% / var(--columns));
    flex-direction: column;
    gap: 0;
    justify-content: start;
    min-width: 0;
    padding: 0.25rem 0 0.15rem;
    border-radius: 12px;
    opacity: 1;
  }

  button:not([aria-pressed='true'], :hover:enabled) {
    border-color: transparent;
  }

  button:not([aria-pressed='true']) {
    background: none;
  }

  .sitter {
    --size: clamp(2rem, 7.5cqi, 3.4rem);
    position: relative;
    display: flex;
  }

  .score {
    position: absolute;
    top: calc(var(--size) * 0.32);
    left: calc(var(--size) * 1.3);
    color: var(--brass);
    font-size: calc(var(--size) * 0.6);
  }

  .held {
    --size: clamp(0.85rem, 3.8cqi, 1.7rem);
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-height: calc(var(--size) * 1.55);
    color: var(--muted);
    font-size: clamp(max(0.72rem, 0.58rem / var(--scale, 1)), 2.2cqi, 0.9rem);
    font-weight: 400;
    line-height: 1.15;
  }

  .bubble {
    padding: 0.15em 0.5em;
    border-radius: 1em;
    background: var(--garnet-light);
    color: var(--night);
  }
</style>
