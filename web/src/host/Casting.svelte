<!-- A host's part of the lobby: the cast, and other hosts. -->
<script lang="ts">
  import { previewCast } from '../api/cast';
  import type { CastPreview } from '../api/responses.gen';
  import FileButton from '../shell/FileButton.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';
  import CastDialog from './CastDialog.svelte';
  import type { Desk } from './desk';
  import Invitations from './Invitations.svelte';
  import Line from './Line.svelte';

  let { desk, title }: { desk: Desk; title: string } = $props();
  const task = new Task();
  let names = $state('');
  let offered = $state.raw<{ file: Blob; first: CastPreview; isTyped: boolean }>();

  const preview = (file: Blob, isTyped: boolean): Promise<void> =>
    task.run(async () => {
      offered = { file, first: await previewCast(desk.connection, file), isTyped };
    });

  function onseated(): void {
    if (offered?.isTyped) names = '';
    offered = undefined;
  }
</script>

<section class="panel stack" aria-label={t('cast')}>
  <h2>{t('cast')}</h2>
  <p class="muted">
    {t('cast-note')}
  </p>
  <label>
    {t('names')}
    <textarea bind:value={names} rows="4" placeholder={t('sample-names')}></textarea>
    <span class="muted small">
      {t('alias-note')}
    </span>
  </label>
  <div class="actions">
    <button disabled={task.busy || !names.trim()} onclick={() => preview(new Blob([names]), true)}>
      {t('add-to-cast')}
    </button>
    <FileButton accept=".csv,.tsv,.txt" onfile={(file) => preview(file, false)}>{t('from-file')}</FileButton>
  </div>
  <Mishap {task} />
  <Invitations {desk} {title} />
  {#if desk.plays}
    <p class="muted small">
      {t('you-play-too')}
    </p>
  {:else}
    <p class="muted small">{t('to-play-too')}</p>
    <Line
      label={t('other-host')}
      action={t('invite')}
      onsend={(name) => desk.order({ type: 'invite-host', name })}
    />
  {/if}
</section>

{#if offered}
  <CastDialog
    connection={desk.connection}
    file={offered.file}
    first={offered.first}
    {onseated}
    onclose={() => (offered = undefined)}
  />
{/if}
