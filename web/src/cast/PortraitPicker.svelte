<!-- Lets a player take any portrait that nobody else in the room has. -->
<script lang="ts">
  import choices from 'virtual:portrait-choices';
  import folder from 'virtual:portraits';
  import type { Connection } from '../api/connection.svelte';
  import type { RoomView } from '../api/responses.gen';
  import { t } from '../wording';
  import { mayHaveAliases, rememberPortrait } from './portraitChoice';

  let { connection, room }: { connection: Connection; room: RoomView } = $props();
  const mine = $derived(room.people[room.you ?? -1]?.portrait);

  async function pick(portrait: string): Promise<void> {
    if (await connection.act({ type: 'portrait', portrait })) rememberPortrait(room, portrait);
  }
</script>

<div>
  {#each choices as portrait (portrait)}
    <button
      aria-pressed={portrait === mine}
      disabled={portrait !== mine && room.people.some((person) => person.portrait === portrait)}
      onclick={() => pick(portrait)}
    >
      <img src="{folder}{portrait}.svg" alt={t('portrait', { portrait })} draggable="false" />
    </button>
  {/each}
</div>
<p class="muted small">{mayHaveAliases(room) ? t('only-here') : t('remembered')}</p>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 5.5rem));
    gap: 0.4rem;
    justify-content: center;
  }

  button {
    padding: 3px;
    border: 3px solid transparent;
    border-radius: 50%;
    background: none;
  }

  button[aria-pressed='true'] {
    border-color: var(--brass);
  }

  button:disabled {
    opacity: 0.2;
  }

  img {
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--muted);
  }
</style>
