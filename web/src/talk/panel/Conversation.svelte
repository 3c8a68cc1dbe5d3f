<!-- One place: who is in it, what has been said and agreed there, and the ways to speak. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Listing, RoomView } from '../../api/responses.gen';
  import Owed from '../../deals/Owed.svelte';
  import Proposals from '../../deals/Proposals.svelte';
  import Lazy from '../../shell/Lazy.svelte';
  import { t } from '../../wording';
  import type { Rooms } from '../rooms.svelte';
  import Composer from './Composer.svelte';
  import Heading from './Heading.svelte';
  import Lines from './Lines.svelte';
  import { partnerIn, type Place } from './places';

  interface Props {
    rooms: Rooms;
    room: RoomView;
    place: Place;
    /** They describe the moves that can be promised. */
    listings: Listing[];
    onback?: () => void;
  }

  let { rooms, room, place, listings, onback }: Props = $props();
  const { connection, deals, me } = $derived(rooms);
  const them = $derived(partnerIn(place));
  const parties = $derived(me && them ? { me, them } : undefined);
  const canDeal = $derived(
    !!room.scene?.prompt && !!deals?.contacts.some(({ name, is_in_reach }) => name === them && is_in_reach),
  );
  let isBuilding = $state(false);
  let section: HTMLElement;

  $effect(() => rooms.markRead(place.key));

  /** A control that goes when it is pressed would leave the keyboard at the top of the page. */
  async function keepFocus(): Promise<void> {
    await tick();
    if (document.activeElement === document.body) section.querySelector<HTMLElement>('[role=log]')?.focus();
  }

  function stopBuilding(): void {
    isBuilding = false;
    void keepFocus();
  }
</script>

<div class="conversation" bind:this={section}>
  <Heading {rooms} {room} {place} {onback} />
  {#if isBuilding && canDeal && deals && parties}
    <Lazy
      load={() => import('../../deals/Builder.svelte')}
      props={{ connection, room, deals, listings, parties, onclose: stopBuilding }}
    />
  {:else}
    {#if deals && parties}<Owed {connection} {deals} {parties} {listings} />{/if}
    <Lines {rooms} {room} {place}>
      {#if deals && them}<Proposals {connection} {deals} {them} onanswer={keepFocus} />{/if}
    </Lines>
    {#if place.canSpeak}
      <Composer
        {rooms}
        {room}
        {place}
        onsaid={keepFocus}
        onbuild={canDeal ? () => (isBuilding = true) : undefined}
      />
    {:else}
      <p class="muted small centred">
        {room.you !== null
          ? t('cannot-talk')
          : room.console
            ? t('host-cannot-talk')
            : t('spectator-cannot-talk')}
      </p>
    {/if}
  {/if}
</div>

<style>
  .conversation {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 0;
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
  }

  /* A long list of things to say scrolls before it crowds the lines out. */
  .conversation > :global([role='log']) {
    min-height: clamp(2.5rem, 100% - 20rem, 11rem);
  }

  /* While the talk shares a small phone with the board, it has the last lines and the field to type in. */
  @media (max-height: 44rem) {
    :global(.short) .conversation {
      gap: 0.15rem;
    }

    :global(.short) .conversation :global(:is(.topics, .options, .owed)) {
      display: none;
    }

    :global(.short) .conversation :global(form :is(input, button)) {
      min-height: 36px;
      padding-block: 0;
    }
  }
</style>
