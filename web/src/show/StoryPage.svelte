<!-- A finished season, told episode by episode. Anyone with the room's link can read it. -->
<script lang="ts">
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { Listing } from '../api/responses.gen';
  import Failure from '../shell/Failure.svelte';
  import Loading from '../shell/Loading.svelte';
  import { t } from '../wording';
  import Story from './Story.svelte';

  let { code, games }: { code: string; games: Listing[] } = $props();
</script>

{#await api.room(code, keepsakes.seat(code)?.token)}
  <Loading />
{:then room}
  {#if room.status === 'finished' && room.scene?.programme}
    <Story {code} {games} {room} scene={room.scene} programme={room.scene.programme} />
  {:else}
    <Failure reason={t('no-story-yet')} />
  {/if}
{:catch error}
  <Failure reason={error.message} retry={error.status !== 404} />
{/await}
