<!-- Whom a conversation is with. For one player, it says how they seem to feel, and opens what is known of them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../api/responses.gen';
  import CharacterCard from '../../cast/CharacterCard.svelte';
  import Face from '../../kit/Face.svelte';
  import { allOf, t } from '../../wording';
  import Badge from '../Badge.svelte';
  import Faces from '../Faces.svelte';
  import { placeOf, type Rooms } from '../rooms.svelte';
  import { partnerIn, type Place } from './places';

  let { rooms, room, place, onback }: { rooms: Rooms; room: RoomView; place: Place; onback?: () => void } =
    $props();
  const others = (names: string[]): string[] => names.filter((name) => name !== rooms.me);
  const allies = $derived(others(rooms.deals?.alliance?.members ?? []));
  const rivals = $derived(others(room.people.map(({ name }) => name)));
  const isDuel = $derived(place.kind === 'hall' && room.you !== null && !!room.scene && rivals.length === 1);
  const name = $derived(isDuel ? rivals[0] : partnerIn(place));
  const contact = $derived(rooms.deals?.contacts.find((each) => each.name === name));
  const isBot = $derived(room.people.some((person) => person.name === name && person.bot));
  const members = $derived(place.kind === 'alliance' ? allies : place.others);
  const elsewhere = $derived(rooms.unread().filter((line) => placeOf(line) !== place.key));
  let showsCard = $state(false);

  /** The button that opened the conversation has usually gone. A place that comes by itself takes no focus. */
  function takeFocus(heading: HTMLElement): void {
    if (untrack(() => rooms.isOpen) && document.activeElement === document.body) heading.focus();
  }
</script>

<div class="heading">
  {#if onback}
    <button class="quiet back" onclick={onback}>
      <span class="arrow" aria-hidden="true">‹</span><span class="unseen">{t('back-to-all')}</span>
      <Badge amount={elsewhere.length} isMention={elsewhere.some(rooms.mentionsMe)} />
    </button>
  {/if}
  {#if name}<Face {name} mood={rooms.feelingOf(name)} />{/if}
  <div class="who">
    <h2 tabindex="-1" {@attach takeFocus}>
      <bdi>{name ?? place.title}</bdi>
      {#if name && allies.includes(name)}<span class="tag">{t('ally')}</span>{/if}
    </h2>
    <p class="standing muted">
      {#if contact?.feeling}
        <span class={contact.feeling}>{t('feeling', { feeling: contact.feeling })}</span>
      {/if}
      {#if contact?.kept}<span>✓ {t('kept', { n: contact.kept })}</span>{/if}
      {#if contact?.betrayals}<span class="error">✕ {t('broken', { n: contact.betrayals })}</span>{/if}
      {#if place.kind === 'alliance' && members.length}{t('with-allies', { names: allOf(members) })}{/if}
    </p>
  </div>
  {#if isBot}
    <button class="quiet small profile" aria-expanded={showsCard} onclick={() => (showsCard = !showsCard)}>
      {t('profile')}
    </button>
  {:else if !name}
    <span class="members"><Faces names={members} /></span>
  {/if}
</div>
{#if showsCard && name}<div class="card small"><CharacterCard {name} /></div>{/if}

<style>
  .heading {
    --size: 2.9rem;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding-bottom: 0.35rem;
    border-bottom: 1px solid var(--line);
  }

  .back {
    position: relative;
    flex: none;
    gap: 0.15rem;
    margin-inline: -0.5rem -0.3rem;
    padding: 0 0.3rem;
  }

  .arrow {
    font-size: 1.9rem;
    line-height: 1;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: 1.1rem;
    outline: none;
  }

  .tag {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--good);
    color: var(--night);
    font: 600 0.7rem var(--text);
    vertical-align: middle;
  }

  .standing {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6em;
    font-size: 0.8rem;
    line-height: 1.25;
  }

  .warm,
  .devoted {
    color: var(--good);
  }

  .wary,
  .hostile {
    color: var(--garnet-light);
  }

  .profile {
    flex: none;
    padding-inline: 0.3rem;
  }

  .members {
    --size: 1.9rem;
  }

  /* While the talk shares a small phone with the board, this is one line. */
  @media (max-height: 44rem) {
    :global(.short) .heading,
    :global(.short) .members {
      --size: 1.3rem;
      padding: 0;
      border: 0;
    }

    :global(.short) button {
      min-height: 24px;
      padding-block: 0;
    }

    :global(.short) :is(h2, .arrow) {
      font-size: 0.95rem;
    }

    :global(.short) .standing {
      display: none;
    }
  }
</style>
