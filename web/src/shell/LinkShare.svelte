<!-- A link to copy, and its QR code. -->
<script lang="ts">
  import { isUnreachable } from './address.svelte';
  import { copyField } from './copy';
  import QrCode from './QrCode.svelte';

  let { link, label }: { link: string; label: string } = $props();
  let field: HTMLInputElement;
  let copied = $state(false);

  async function copy(): Promise<void> {
    copied = await copyField(field);
  }
</script>

<QrCode {link} />
<div class="link">
  <input bind:this={field} value={link} readonly aria-label={label} />
  <button onclick={copy}>{copied ? 'Copied' : 'Copy'}</button>
</div>
{#if isUnreachable()}
  <p class="muted small">
    This link works only on this machine. For other devices, start the server with
    <code>--listen 0.0.0.0:8080</code>.
  </p>
{/if}

<style>
  code {
    white-space: nowrap;
  }

  .link {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }
</style>
