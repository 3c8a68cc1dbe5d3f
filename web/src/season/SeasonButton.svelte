<!-- Where the season has got to, and the way to its record. -->
<script lang="ts">
  import type { Listing, Programme } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { t } from '../wording';
  import { heading, isSeries } from './programme';
  import Record from './Record.svelte';

  let { programme, games }: { programme: Programme; games: Listing[] } = $props();
  let isOpen = $state(false);
</script>

<button class="quiet bare" onclick={() => (isOpen = true)}>
  <span class="heading">{heading(programme)}</span>
  <span class="unseen">{t('title', { isSeries: isSeries(programme) })}</span>
  <span aria-hidden="true">›</span>
</button>
{#if isOpen}
  <Dialog title={t('so-far', { isSeries: isSeries(programme) })} onclose={() => (isOpen = false)}>
    <Record {programme} {games} />
  </Dialog>
{/if}

<style>
  button {
    justify-self: start;
    max-width: 100%;
    min-height: 24px;
    font-size: 0.8rem;
    font-weight: 400;
  }

  .heading {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
