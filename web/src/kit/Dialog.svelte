<!-- A modal that is open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';
  import { sharedRefusal } from './refusal';
  import TapShield from './TapShield.svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const id = $props.id();
  const refusal = sharedRefusal();
  const stale = refusal();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  });
</script>

<dialog bind:this={dialog} class="panel" aria-labelledby={id} closedby="any" {onclose}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
    {#if refusal() && refusal() !== stale}<p class="error" role="alert">{refusal()}</p>{/if}
  </div>
  <button class="quiet" aria-label={t('close')} onclick={() => dialog.close()}>✕</button>
  <TapShield />
</dialog>

<style>
  dialog {
    width: min(100% - 1.5rem, 34rem);
    max-width: none;
    padding: 1.25rem;
    border-color: var(--brass-deep);
    color: inherit;
  }

  dialog::backdrop {
    background: #000b;
  }

  h2 {
    padding-right: 2rem;
  }

  button {
    position: absolute;
    top: 0.5rem;
    right: 0.25rem;
  }
</style>
