<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepsakes } from '../api/keepsakes';
  import { player } from '../api/player.svelte';
  import { t } from '../wording';
  import Mishap from './Mishap.svelte';
  import { Task } from './task.svelte';

  interface Props {
    action: string;
    onname: (name: string) => Promise<void>;
    /** Whether the name may be an alias. It must then not become the player's own. */
    mayBeAlias?: boolean;
    /** More fields. */
    children?: Snippet;
  }

  let { action, onname, mayBeAlias = false, children }: Props = $props();
  let name = $state(keepsakes.name());
  const task = new Task();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      await onname(name);
      if (mayBeAlias || name.trim() === player.view?.name) return;
      keepsakes.keepName(name.trim());
      await player.remember({ name });
    });
  }
</script>

<form class="stack" onsubmit={submit}>
  <label>
    {t('your-name')} <input bind:value={name} required autocomplete="nickname" enterkeyhint="go" />
  </label>
  {@render children?.()}
  <Mishap {task} />
  <button class="primary" disabled={task.busy}>{action}</button>
</form>
