<!-- A deal that waits for an answer. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { OpenOffer } from '../api/responses.gen';

  /** `more` counts the offers behind it. */
  let { connection, offer, more = 0 }: { connection: Connection; offer: OpenOffer; more?: number } = $props();
  const { from, to, words, accept } = $derived(offer);
</script>

{#key offer.from + words}
  <div class="arrives" role="group" aria-label={accept ? `${from} offers a deal` : `Your offer to ${to}`}>
    <p class="small">
      <b>{accept ? from : `You, to ${to}`}:</b>
      {words}
      {#if more}<span class="muted">+{more} more</span>{/if}
    </p>
    {#if accept}
      <button onclick={() => connection.move(`refuse ${from}`)}>No</button>
      <button class="primary" onclick={() => connection.move(accept)}>Deal</button>
    {:else}
      <button onclick={() => connection.move(`retract ${to}`)}>Take back</button>
    {/if}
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

  button {
    padding-inline: 0.5rem;
  }
</style>
