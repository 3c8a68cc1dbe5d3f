<!-- In practice, what the genius bot would do in the player's seat. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { api } from '../api/http';
  import type { Weighed } from '../api/responses.gen';
  import { Task } from '../shell/task.svelte';
  import { Rich, slot, t } from '../wording';
  import { percent } from './review.svelte';

  /** `isBound` is whether the player has given their word about this move. */
  let { connection, isBound }: { connection: Connection; isBound: boolean } = $props();
  const task = new Task();
  let hint = $state.raw<Weighed>();

  const ask = (): Promise<void> =>
    task.run(async () => {
      hint = (await api.hint(connection.code, connection.token ?? '')).choice;
    });

  function follow(text: string): void {
    hint = undefined;
    void connection.move(text);
  }
</script>

<div class="small" role="status">
  {#if hint}
    {const { text, words, chance } = $derived(hint)}
    <p>
      <Rich
        text={chance === null
          ? t('advice', { move: slot('move') })
          : t('advice-with-chance', { move: slot('move'), chance: percent(chance) })}
      >
        {#snippet move()}<b>{words}</b>{/snippet}
      </Rich>
      {#if isBound}<span class="error">{t('ignores-your-word')}</span>{/if}
    </p>
    <button onclick={() => follow(text)}>{t('follow')}</button>
  {:else}
    {#if task.error}<p class="muted">{task.error}</p>{/if}
    <button class="quiet" disabled={task.busy} onclick={ask}>
      {connection.room?.is_rated ? t('hint-ends-rating') : t('hint')}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
  }

  button {
    flex: none;
  }
</style>
