<!-- What a player can do about each of the other people in a room. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../../api/connection.svelte';
  import { player } from '../../api/player.svelte';
  import type { RoomView } from '../../api/responses.gen';
  import { mayHaveAliases } from '../../cast/portraitChoice';
  import Face from '../../kit/Face.svelte';
  import Mishap from '../../shell/Mishap.svelte';
  import { Task } from '../../shell/task.svelte';
  import { t } from '../../wording';

  interface Props {
    connection: Connection;
    room: RoomView;
    /** Opens it at the question of removing this person. `onanswer` follows that question. */
    toRemove?: string;
    onanswer?: () => void;
  }

  let { connection, room, toRemove, onanswer }: Props = $props();
  /** The name of the person whose removal is being confirmed. */
  let removing = $state(untrack(() => toRemove));
  const others = $derived(room.people.filter(({ bot }, seat) => !bot && seat !== room.you));
  const canBlock = $derived(!!player.view && !mayHaveAliases(room));
  const removable = $derived(room.removable.map((seat) => room.people[seat].name));
  let blocked = $state<string[]>([]);
  const task = new Task();

  const block = (name: string): Promise<void> =>
    task.run(async () => {
      await player.change({ type: 'block', code: connection.code, name });
      blocked.push(name);
    });

  async function remove(name: string): Promise<void> {
    await connection.act(
      room.status === 'lobby'
        ? { type: 'lobby', change: { type: 'remove', name } }
        : { type: 'remove', name },
    );
    endQuestion();
  }

  function endQuestion(): void {
    removing = undefined;
    onanswer?.();
  }
</script>

{#if removing}
  {const name = $derived(removing)}
  <p>{room.status === 'lobby' ? t('remove-from-lobby', { name }) : t('remove-from-match', { name })}</p>
  <div class="actions">
    <button onclick={endQuestion}>{t('cancel')}</button>
    <button class="primary" onclick={() => remove(name)}>{t('confirm-removal', { name })}</button>
    {#if canBlock}
      <button disabled={task.busy} onclick={() => block(name).then(() => remove(name))}>
        {t('remove-and-block')}
      </button>
    {/if}
  </div>
{:else}
  <ul class="plain-list">
    {#each others as { name } (name)}
      {const isMuted = $derived(room.muted.includes(name))}
      <li>
        <span class="who"><Face {name} /> <b>{name}</b></span>
        <div class="row" role="group" aria-label={name}>
          <button aria-pressed={isMuted} onclick={() => connection.act({ type: 'mute', name, on: !isMuted })}>
            {isMuted ? t('unmute') : t('mute')}
          </button>
          {#if canBlock}
            <button disabled={task.busy || blocked.includes(name)} onclick={() => block(name)}>
              {blocked.includes(name) ? t('blocked') : t('block')}
            </button>
          {/if}
          {#if removable.includes(name)}<button onclick={() => (removing = name)}>{t('remove')}</button>{/if}
        </div>
      </li>
    {/each}
  </ul>
  <Mishap {task} />
  <p class="muted small">{t('mute-help')} {canBlock ? t('block-help') : ''}</p>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  .who {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  li button {
    padding-inline: 0.7rem;
  }
</style>
