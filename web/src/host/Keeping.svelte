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
  import { t } from '../wording';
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
  <a class="button" href={stagePath(code)} target="_blank">{t('stage')}</a>
  {#if isOver || !desk.plays}<button onclick={() => (dialog = 'export')}>{t('export')}</button>{/if}
  <button onclick={() => (dialog = 'delete')}>{t('delete')}</button>
</div>
<p class="small">{t('hosts', { names: desk.room.hosts.join(', ') })}</p>
{#if !desk.plays && !isOver}
  {#each desk.room.hosts.slice(1) as name (name)}
    <button class="quiet small" onclick={() => desk.order({ type: 'dismiss-host', name })}>
      {t('dismiss', { name })}
    </button>
  {/each}
  <Line
    label={t('other-host')}
    action={t('invite')}
    onsend={(name) => desk.order({ type: 'invite-host', name })}
  />
{/if}
<Invitations {desk} {title} />

{#if dialog}
  <Dialog title={dialog === 'export' ? t('ask-export') : t('ask-delete')} onclose={close}>
    {#if dialog === 'export'}
      <p>
        {t('export-note')}
        {#if !isOver}{t('export-warning')}{/if}
      </p>
    {:else}
      <p>{t('delete-warning')}</p>
    {/if}
    <Mishap {task} />
    <button class="primary" disabled={task.busy} onclick={() => task.run(dialog === 'export' ? take : erase)}>
      {dialog === 'export' ? t('save') : t('delete-it')}
    </button>
  </Dialog>
{/if}
