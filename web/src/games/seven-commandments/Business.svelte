<!-- What a player can do with chips, wild cards and their personal bill. -->
<script lang="ts">
  import { Act, Confirm, Draft, Pick, type Table } from '../../kit';
  import Chip from './Chip.svelte';
  import type { Colour, Types } from './types.gen';

  let { table, chips }: { table: Table<Types>; chips: Colour[] } = $props();
  const COLOURS: Colour[] = ['red', 'blue', 'green', 'yellow'];
  const SIDE_MOVES = [
    'name COLOUR',
    'target SEAT',
    'exchange CHIPS for COLOUR',
    'cash in for COLOUR',
    'share with SEAT',
  ] as const;
  const others = $derived(
    table
      .side('competitors')
      .filter((seat) => seat !== table.you)
      .map((seat) => table.name(seat)),
  );
  const hand = new Draft(() => table, 'hand COLOUR to SEAT', [1, 1]);
  const exchange = new Draft(() => table, 'exchange CHIPS for COLOUR', [3]);
  const onsent = (): void => exchange.clear();
</script>

{#snippet colours(title: string, verb: 'take COLOUR' | 'name COLOUR' | 'cash in for COLOUR')}
  {#if table.offers(verb)}
    <div class="row small" role="group" aria-label={title}>
      <b>{title}</b>
      {#each COLOURS as kind (kind)}<Act {table} {verb} values={[kind]} {onsent}><Chip {kind} /></Act>{/each}
    </div>
  {/if}
{/snippet}

{#snippet players(title: string, verb: 'target SEAT' | 'share with SEAT')}
  {#if table.offers(verb)}
    <div class="row small" role="group" aria-label={title}>
      <b>{title}</b>
      {#each others as name (name)}<Act {table} {verb} values={[name]} {onsent}>{name}</Act>{/each}
    </div>
  {/if}
{/snippet}

{@render colours('Take a chip', 'take COLOUR')}
{#if table.offers('hand COLOUR to SEAT')}
  <div class="row small" role="group" aria-label="Give a chip away">
    <b>Give</b>
    {#each new Set(chips) as kind (kind)}<Pick draft={hand} value={kind}><Chip {kind} /></Pick>{/each}
    <b>to</b>
    {#each others as name (name)}<Pick draft={hand} at={1} value={name}>{name}</Pick>{/each}
  </div>
  <Confirm draft={hand} idle="Tap a chip and a player">Give it to {hand.value(1)}</Confirm>
{/if}
{#if SIDE_MOVES.some((verb) => table.offers(verb))}
  <details>
    <summary>
      {table.offers('name COLOUR') || table.offers('target SEAT')
        ? 'Change your personal bill, or exchange'
        : 'Exchange or give'}
    </summary>
    <div class="stack">
      {@render colours('Make it', 'name COLOUR')}
      {@render players('Make it', 'target SEAT')}
      {#if table.offers('exchange CHIPS for COLOUR')}
        <div class="row small">
          <b>Exchange</b>
          {#each new Set(chips) as kind (kind)}<button onclick={() => exchange.add(0, kind)}>
              <Chip {kind} />
            </button>{/each}
          <button class="quiet" onclick={() => exchange.clear()}>
            {exchange.values().join(', ') || 'none yet'} ✕
          </button>
        </div>
        <div class="row small" role="group" aria-label="for">
          <b>for</b>
          {#each COLOURS as kind (kind)}
            <Act {table} verb="exchange CHIPS for COLOUR" values={[exchange.values(), kind]} {onsent}>
              <Chip {kind} />
            </Act>
          {/each}
        </div>
      {/if}
      {@render colours('A wild card for', 'cash in for COLOUR')}
      {@render players('A wild card to', 'share with SEAT')}
    </div>
  </details>
{/if}

<style>
  .row {
    gap: 0.3rem;
  }

  .row :global(button) {
    padding-inline: 0.4rem;
  }

  summary {
    padding-block: 0.2rem;
    font-size: 0.9rem;
  }
</style>
