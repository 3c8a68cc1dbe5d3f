<!-- A room's other hosts, its stage and records, and taking it away. -->
<script lang="ts">
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import Dialog from '../kit/Dialog.svelte';
  import Records from '../room/Records.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { route, stagePath } from '../shell/route.svelte';
  import { save } from '../shell/save';
  import { Task } from '../shell/task.svelte';
  import type { Desk } from './desk';
  import Invitations from './Invitations.svelte';
  import Line from './Line.svelte';

  let { desk, title }: { desk: Desk; title: string } = $props();
  const { code, token = '' } = $derived(desk.connection);
  const isOver = $derived(desk.room.status === 'finished');
  let dialog = $state<'export' | 'delete'>();
  const task = new Task();
  const close = (): void => void ([dialog, task.error] = [undefined, '']);

  async function take(): Promise<void> {
    save(`garnet-${code}.garnet`, await api.export(code, token));
    close();
  }

  async function erase(): Promise<void> {
    await api.delete(code, token);
    keepsakes.dropSeat(code, token);
    route.go('/');
  }
</script>

<Records {code} />
<div class="actions">
  <a class="button" href={stagePath(code)} target="_blank">Stage</a>
  {#if isOver || !desk.plays}<button onclick={() => (dialog = 'export')}>Export</button>{/if}
  <button onclick={() => (dialog = 'delete')}>Delete</button>
</div>
<p class="small">Hosts: {desk.room.hosts.join(', ')}</p>
{#if !desk.plays && !isOver}
  {#each desk.room.hosts.slice(1) as name (name)}
    <button class="quiet small" onclick={() => desk.order({ type: 'dismiss-host', name })}>
      Dismiss {name}
    </button>
  {/each}
  <Line
    label="Another host's name"
    action="Invite"
    onsend={(name) => desk.order({ type: 'invite-host', name })}
  />
{/if}
<Invitations {desk} {title} />

{#if dialog}
  <Dialog title={dialog === 'export' ? 'Export this room?' : 'Delete this room?'} onclose={close}>
    {#if dialog === 'export'}
      <p>
        Another Garnet server can import the file. It has everything but the players' private rooms.
        {#if !isOver}That includes the secrets, so keep it from the players. They are told that you have it.{/if}
      </p>
    {:else}
      <p>Its moves, talk and replay are erased for everyone. This cannot be undone.</p>
    {/if}
    <Mishap {task} />
    <button class="primary" disabled={task.busy} onclick={() => task.run(dialog === 'export' ? take : erase)}>
      {dialog === 'export' ? 'Save the file' : 'Yes, delete it'}
    </button>
  </Dialog>
{/if}
