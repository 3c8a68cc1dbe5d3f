<!-- All the talk: the list of faces and rooms, or the one conversation that has been opened from it. -->
<script lang="ts">
  import type { Listing, RoomView } from '../../api/responses.gen';
  import Lazy from '../../shell/Lazy.svelte';
  import type { Rooms } from '../rooms.svelte';
  import Directory from './Directory.svelte';
  import { placesOf } from './places';

  let { rooms, room, listings }: { rooms: Rooms; room: RoomView; listings: Listing[] } = $props();
  const places = $derived(placesOf(rooms, room));
  const isOnlyPlace = $derived(places.length === 1);
  const place = $derived(isOnlyPlace ? places[0] : places.find(({ key }) => key === rooms.chosen));

  // The place that is in sight is always the chosen one, so that others can tell what is being read and typed.
  $effect(() => {
    if (isOnlyPlace && rooms.chosen !== places[0].key) rooms.chosen = places[0].key;
  });

  /** The place that was last left, whose button takes the focus back. */
  let left = $state<string>();

  function leave(): void {
    left = place?.key;
    rooms.chosen = undefined;
  }
</script>

{#if place}
  <!-- A phase can close a place in mid-sentence. A new field does not take the rest of the typing. -->
  {#key place.key}
    <Lazy
      load={() => import('./Conversation.svelte')}
      props={{ rooms, room, place, listings, onback: isOnlyPlace ? undefined : leave }}
    />
  {/key}
{:else}
  <Directory {rooms} {room} {places} {left} />
{/if}
