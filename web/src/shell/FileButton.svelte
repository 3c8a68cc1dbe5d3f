<!-- A button that asks for a file. The same file can be chosen twice. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';

  let {
    accept,
    onfile,
    children,
  }: { accept?: string; onfile: (file: File) => Promise<void>; children: Snippet } = $props();

  let isBusy = $state(false);

  async function take(input: HTMLInputElement): Promise<void> {
    isBusy = true;
    if (input.files?.[0]) await onfile(input.files[0]);
    isBusy = false;
    input.value = '';
  }
</script>

<label class="button">
  {#if isBusy}{t('opening')}{:else}{@render children()}{/if}
  <input class="unseen" type="file" {accept} onchange={({ currentTarget }) => take(currentTarget)} />
</label>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  label input.unseen {
    width: 1px;
    min-height: 0;
    padding: 0;
  }
</style>
