<script lang="ts">
  import { keepsakes } from '../api/keepsakes';
  import Dialog from '../kit/Dialog.svelte';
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

<Dialog title="This server has a key" onclose={() => (door.locked = undefined)}>
  <form class="stack" {onsubmit}>
    <label>
      Ask whoever runs it for the key <input type="password" bind:value={key} pattern="[!-~]+" required />
    </label>
    <Mishap {task} />
    <button class="primary" disabled={task.busy}>Go on</button>
  </form>
</Dialog>
