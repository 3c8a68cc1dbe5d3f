<!-- A link to copy, and its QR code. -->
<script lang="ts">
  import { Rich, slot, t } from '../wording';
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
  <button onclick={copy}>{copied ? t('copied') : t('copy')}</button>
</div>
{#if isUnreachable()}
  <p class="muted small">
    <Rich text={t('link-is-local', { flag: slot('flag') })}>
      {#snippet flag()}<code>--listen 0.0.0.0:8080</code>{/snippet}
    </Rich>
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
