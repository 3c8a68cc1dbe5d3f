<!-- The seats that do not compete, with whose side each is on if that matters. -->
<script lang="ts">
  import { t } from '../wording';
  import Seat from './Seat.svelte';
  import type { Table } from './table';

  let { table, title, sides = false }: { table: Table; title: string; sides?: boolean } = $props();
  const helpers = $derived(table.side('helpers'));
</script>

{#if helpers.length}
  <section aria-label={title}>
    <h3 class="label">{title}</h3>
    {#each helpers as seat (seat)}
      <Seat
        {table}
        {seat}
        compact
        aside={sides ? t('backs', { seat: table.who(table.seats[seat].backs) }) : undefined}
      />
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.25rem 0.75rem;
  }

  h3 {
    grid-column: 1 / -1;
    font-family: inherit;
  }
</style>
