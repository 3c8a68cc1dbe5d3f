<!-- Lets a player take any portrait that nobody else in the room has. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { RoomView } from '../api/responses.gen';
  import { t } from '../wording';
  import { mayHaveAliases, rememberPortrait } from './portraitChoice';
  import PortraitGrid from './PortraitGrid.svelte';

  let { connection, room }: { connection: Connection; room: RoomView } = $props();
  const mine = $derived(room.people[room.you ?? -1]?.portrait);

  async function pick(portrait: string): Promise<void> {
    if (await connection.act({ type: 'portrait', portrait })) rememberPortrait(room, portrait);
  }
</script>

<PortraitGrid chosen={mine} taken={room.people.map(({ portrait }) => portrait)} onpick={pick} />
<p class="muted small">{mayHaveAliases(room) ? t('only-here') : t('remembered')}</p>
