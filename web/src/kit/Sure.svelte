<!-- A button for a move that needs no drafting and cannot be undone, so that it asks once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Act from './Act.svelte';
  import Dialog from './Dialog.svelte';
  import type { Table, Value } from './table';

  interface Props {
    table: Table;
    verb: string;
    values?: Value[];
    /** The move in a few words, such as "Quit the race". */
    title: string;
    /** What follows from it. */
    warning: string;
    primary?: boolean;
    /** As for an `Act`. */
    chosen?: boolean;
    children?: Snippet;
  }

  let { table, verb, values = [], title, warning, primary = false, chosen, children }: Props = $props();
  let asking = $state(false);
  const close = (): void => void (asking = false);

  // Somebody else can get there first.
  $effect(() => {
    if (!table.offers(verb, ...values)) close();
  });
</script>

<button
  class={{ primary }}
  aria-pressed={chosen}
  disabled={!table.can(verb, ...values)}
  onclick={() => (asking = true)}
>
  {#if children}{@render children()}{:else}{title}{/if}{#if chosen}<span aria-hidden="true">✓</span>{/if}
</button>
{#if asking}
  <Dialog title="{title}?" onclose={close}>
    <p class="warning">{warning}</p>
    <Act {table} {verb} {values} primary onsent={close}>{title}</Act>
  </Dialog>
{/if}

<style>
  .warning {
    color: var(--ink);
    white-space: normal;
  }
</style>
