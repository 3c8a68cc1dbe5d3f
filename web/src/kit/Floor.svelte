<!-- Everyone else on an open floor. A tap turns to one of them. -->
<script lang="ts" generics="Terms">
  import type { Snippet } from 'svelte';
  import type { Dealings } from './dealings.svelte';
  import Seat from './Seat.svelte';

  interface Props {
    dealings: Dealings<Terms>;
    score?: (seat: number) => number;
    /** Two words for a seat whose offer is waiting. */
    flag: (terms: Terms) => string;
    /** What a seat is seen to hold. */
    holdings: Snippet<[number]>;
    /** Whether those who have resigned can still be dealt with. */
    withLeavers?: boolean;
  }

  let { dealings, score, flag, holdings, withLeavers = false }: Props = $props();
  const table = $derived(dealings.table());
</script>

<div role="group" aria-label="Players">
  {#each table.side('competitors').filter((seat) => seat !== table.you) as seat (seat)}
    {const waiting = $derived(table.playing ? dealings.from(seat) : undefined)}
    <button
      class={{ calling: waiting }}
      aria-pressed={table.playing && seat === dealings.partner}
      disabled={!table.playing || (table.seats[seat].resigned && !withLeavers)}
      onclick={() => (dealings.approached = seat)}
    >
      <Seat {table} {seat} score={score?.(seat)} compact>
        {#snippet note()}
          {#if waiting}
            <b>{flag(waiting)}</b>
          {:else if table.playing && dealings.to(seat)}
            asked
          {:else}
            {@render holdings(seat)}
          {/if}
          {#if table.isReady(seat) && !table.over}<span role="img" aria-label="done">✓</span>{/if}
        {/snippet}
      </Seat>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.8rem, 22%), 1fr));
    gap: min(1.2cqi, 0.6rem);
  }

  div > button:is(:enabled, :disabled) {
    display: block;
    padding: min(1.4cqi, 0.9rem) min(1.8cqi, 0.75rem);
    border-radius: 12px;
    opacity: 1;
  }

  button:not([aria-pressed='true']) {
    background: #150a0ecc;
  }

  .calling {
    border-color: var(--garnet-light);
  }

  b {
    color: var(--garnet-light);
  }
</style>
