<!-- A button for a move that needs no drafting. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table, Value } from './table';

  interface Props {
    table: Table;
    verb: string;
    values?: Value[];
    primary?: boolean;
    /** For one of several choices that can be changed: whether it is the one that stands. */
    chosen?: boolean;
    /** Hides it while the prompt lacks the move, where it would otherwise be disabled. */
    optional?: boolean;
    onsent?: () => void;
    children: Snippet;
  }

  let {
    table,
    verb,
    values = [],
    primary = false,
    chosen,
    optional = false,
    onsent,
    children,
  }: Props = $props();
</script>

{#if !optional || table.offers(verb, ...values)}
  <button
    class={{ primary }}
    aria-pressed={chosen}
    disabled={!table.can(verb, ...values)}
    onclick={async () => (await table.play(verb, ...values)) && onsent?.()}
  >
    {@render children()}{#if chosen}<span aria-hidden="true">✓</span>{/if}
  </button>
{/if}
