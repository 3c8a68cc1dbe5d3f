<!-- A line that waits for the player, with its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, lead, words, children }: { label: string; lead: string; words: string; children: Snippet } =
    $props();
</script>

{#key lead + words}
  <div class="arrives" role="group" aria-label={label}>
    <p class="small"><b>{lead}:</b> {words}</p>
    {@render children()}
  </div>
{/key}

<style>
  div {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    margin-top: 0.35rem;
    padding: 0.3rem 0.3rem 0.3rem 0.6rem;
    border: 1px solid var(--brass);
    border-radius: 12px;
    background: #261d12;
  }

  p {
    flex: 1;
    line-height: 1.25;
  }

  b {
    color: var(--brass);
  }

  div > :global(button) {
    padding-inline: 0.5rem;
  }
</style>
