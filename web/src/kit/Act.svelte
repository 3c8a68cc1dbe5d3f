<!-- A button for a move that needs no drafting. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table, Value } from './table';

  interface Props {
    table: Table;
    verb: string;
    values?: Value[];
    primary?: boolean;
    /** Hides it while the prompt lacks the move, where it would otherwise be disabled. */
    optional?: boolean;
    onsent?: () => void;
    children: Snippet;
  }

  let { table, verb, values = [], primary = false, optional = false, onsent, children }: Props = $props();
</script>

{#if !optional || table.offers(verb, ...values)}
  <button
    class={{ primary }}
    disabled={!table.can(verb, ...values)}
    onclick={async () => (await table.play(verb, ...values)) && onsent?.()}
  >
    {@render children()}
  </button>
{/if}
