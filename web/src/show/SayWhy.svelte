<!-- Lets a player tell the hall why they chose as they did at the ceremony. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { TalkOption } from '../api/responses.gen';
  import { talkOptions } from '../api/talk';
  import Dialog from '../kit/Dialog.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';

  let { connection }: { connection: Connection } = $props();
  const task = new Task();
  let reasons = $state.raw<TalkOption[]>([]);
  const hall = $derived(connection.room?.channels.find(({ kind }) => kind === 'hall')?.name ?? '');

  const open = (): Promise<void> =>
    task.run(async () => {
      reasons = (await talkOptions(connection, { channel: hall })).explanations;
    });

  async function say({ move }: TalkOption): Promise<void> {
    await connection.move(move);
    reasons = [];
  }
</script>

<div><button class="chip" disabled={task.busy} onclick={open}>{t('say-why')}</button></div>
<Mishap {task} />
{#if reasons.length}
  <Dialog title={t('say-why')} onclose={() => (reasons = [])}>
    {#each reasons as reason (reason.move)}<button onclick={() => say(reason)}>{reason.words}</button>{/each}
  </Dialog>
{/if}
