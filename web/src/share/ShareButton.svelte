<!-- Offers a picture of a finished match. The code that draws it is fetched on the tap. -->
<script lang="ts">
  import type { RoomView, Verdict } from '../api/responses.gen';
  import type { Table } from '../kit';
  import Dialog from '../kit/Dialog.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import { t } from '../wording';

  let props: { room: RoomView; table: Table; verdict: Verdict } = $props();
  let isOpen = $state(false);
</script>

<button onclick={() => (isOpen = true)}>{t('picture')}</button>
{#if isOpen}
  <Dialog title={t('picture-title')} onclose={() => (isOpen = false)}>
    <Lazy load={() => import('./Picture.svelte')} {props} />
  </Dialog>
{/if}
