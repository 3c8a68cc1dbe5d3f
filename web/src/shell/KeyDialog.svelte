<script lang="ts">
  import { keepsakes } from '../api/keepsakes';
  import Dialog from '../kit/Dialog.svelte';
  import { t } from '../wording';
  import { door } from './door.svelte';
  import Mishap from './Mishap.svelte';
  import { Task } from './task.svelte';

  const task = new Task();
  let key = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    keepsakes.keepServerKey(key);
    void task.run(async () => door.locked && door.open(door.locked));
  }
</script>

<Dialog title={t('key-needed')} onclose={() => (door.locked = undefined)}>
  <form class="stack" {onsubmit}>
    <label>
      {t('key-field')} <input type="password" bind:value={key} pattern="[!-~]+" required />
    </label>
    <Mishap {task} />
    <button class="primary" disabled={task.busy}>{t('key-submit')}</button>
  </form>
</Dialog>
