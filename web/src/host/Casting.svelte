<!-- A host's part of the lobby: the cast, and other hosts. -->
<script lang="ts">
  import { api } from '../api/http';
  import FileButton from '../shell/FileButton.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import type { Desk } from './desk';
  import Invitations from './Invitations.svelte';
  import Line from './Line.svelte';

  let { desk, title }: { desk: Desk; title: string } = $props();
  const task = new Task();
  let names = $state('');

  const add = (file: Blob): Promise<void> =>
    task.run(async () => {
      await api.addCast(desk.connection.code, desk.connection.token ?? '', file);
      names = '';
    });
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
      “Bo = Fox” plays under the alias Fox. A CSV file needs a Name column, and can have an Alias. Each gets
      an invitation that works once.
    </span>
  </label>
  <div class="actions">
    <button disabled={task.busy || !names.trim()} onclick={() => add(new Blob([names]))}>
      Add to the cast
    </button>
    <FileButton accept=".csv,.tsv,.txt" onfile={add}>Or a CSV file</FileButton>
  </div>
  <Mishap {task} />
  <Invitations {desk} {title} />
  {#if desk.plays}
    <p class="muted small">
      You play too, so you will not be able to see secrets or give a seat to another person.
    </p>
  {:else}
    <p class="muted small">To play as well, open your own invitation in this browser.</p>
    <Line
      label="Another host's name"
      action="Invite"
      onsend={(name) => desk.order({ type: 'invite-host', name })}
    />
  {/if}
</section>
