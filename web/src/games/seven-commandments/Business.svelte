<!-- What a player can do with chips, wild cards and their personal bill. -->
<script lang="ts">
  import { Act, Confirm, Draft, Pick, type Table } from '../../kit';
  import Chip from './Chip.svelte';

  let { table, chips }: { table: Table; chips: string[] } = $props();
  const COLOURS = ['red', 'blue', 'green', 'yellow'];
  const others = $derived(
    table
      .side('competitors')
      .filter((seat) => seat !== table.you)
      .map((seat) => table.name(seat)),
  );
  const hand = new Draft(() => table, 'hand', [1, 1]);
  const exchange = new Draft(() => table, 'exchange', [3]);
</script>

{#snippet choices(title: string, verb: string, values: string[], first: string[][] = [])}
  {#if table.offers(verb)}
    <div class="row small" role="group" aria-label={title}>
      <b>{title}</b>
      {#each values as value (value)}
        <Act {table} {verb} values={[...first, value]} onsent={() => exchange.clear()}>
          {#if values === COLOURS}<Chip kind={value} />{:else}{value}{/if}
        </Act>
      {/each}
    </div>
  {/if}
{/snippet}

{@render choices('Take a chip', 'take', COLOURS)}
{#if table.offers('hand')}
  <div class="row small" role="group" aria-label="Give a chip away">
    <b>Give</b>
    {#each new Set(chips) as kind (kind)}<Pick draft={hand} value={kind}><Chip {kind} /></Pick>{/each}
    <b>to</b>
    {#each others as name (name)}<Pick draft={hand} at={1} value={name}>{name}</Pick>{/each}
  </div>
  <Confirm draft={hand} idle="Tap a chip and a player">Give it to {hand.value(1)}</Confirm>
{/if}
{#if ['name', 'target', 'exchange', 'cash', 'share'].some((verb) => table.offers(verb))}
  <details>
    <summary>
      {table.offers('name') || table.offers('target')
        ? 'Change your personal bill, or exchange'
        : 'Exchange or give'}
    </summary>
    <div class="stack">
      {@render choices('Make it', 'name', COLOURS)}
      {@render choices('Make it', 'target', others)}
      {#if table.offers('exchange')}
        <div class="row small">
          <b>Exchange</b>
          {#each new Set(chips) as kind (kind)}<button onclick={() => exchange.add(0, kind)}>
              <Chip {kind} />
            </button>{/each}
          <button class="quiet" onclick={() => exchange.clear()}>
            {exchange.values().join(', ') || 'none yet'} ✕
          </button>
        </div>
      {/if}
      {@render choices('for', 'exchange', COLOURS, [exchange.values().map(String)])}
      {@render choices('A wild card for', 'cash', COLOURS)}
      {@render choices('A wild card to', 'share', others)}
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
