<!-- A host's part of the lobby: the cast, and other hosts. -->
<script lang="ts">
  import { previewCast } from '../api/cast';
  import type { CastPreview } from '../api/responses.gen';
  import FileButton from '../shell/FileButton.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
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

<section class="panel stack" aria-label="Cast">
  <h2>Cast</h2>
  <p class="muted">
    Anyone with the room's code can take a seat. List people here to give each an invitation of their own.
  </p>
  <label>
    Names, one on each line
    <textarea bind:value={names} rows="4" placeholder="Ann&#10;Bo = Fox"></textarea>
    <span class="muted small">
      “Bo = Fox” plays under the alias Fox. You check the names before anyone is seated.
    </span>
  </label>
  <div class="actions">
    <button disabled={task.busy || !names.trim()} onclick={() => preview(new Blob([names]), true)}>
      Add to the cast
    </button>
    <FileButton accept=".csv,.tsv,.txt" onfile={(file) => preview(file, false)}>Or a CSV file</FileButton>
  </div>
  <Mishap {task} />
  <Invitations {desk} {title} />
  {#if desk.plays}
    <p class="muted small">
      You play too, so you will not be able to see secrets or give a seat to another person. To only host,
      give up your seat above.
    </p>
  {:else}
    <p class="muted small">To play as well, add your name, open your invitation, and take that seat.</p>
    <Line
      label="Another host's name"
      action="Invite"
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
