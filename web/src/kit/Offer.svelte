<!-- A deal on the table: what each side puts up, and the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, terms, children }: { title: string; terms?: Snippet; children: Snippet } = $props();
</script>

<div class="offer stack arrives" role="group" aria-label={title}>
  <div class="row"><b>{title}</b>{@render terms?.()}</div>
  <div class="actions">{@render children()}</div>
</div>

<style>
  .offer {
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: #261d12;
  }

  b {
    flex: 1 1 8rem;
  }
</style>
