<!-- Changes the name and the portrait that the player brings to new rooms. -->
<script lang="ts">
  import { player } from '../api/player.svelte';
  import PortraitGrid from '../cast/PortraitGrid.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import NameForm from '../shell/NameForm.svelte';
  import { t } from '../wording';

  let { portrait, onclose }: { portrait: string | null; onclose: () => void } = $props();
  let chosen = $derived(portrait);

  async function save(name: string): Promise<void> {
    await player.save({ name, portrait: chosen });
    onclose();
  }
</script>

<Dialog title={t('edit-title')} {onclose}>
  <NameForm action={t('save')} onname={save}>
    <PortraitGrid {chosen} onpick={(picked) => (chosen = picked)} />
  </NameForm>
</Dialog>
