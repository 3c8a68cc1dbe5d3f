<!-- Every room and every face, with what is unread and who is waiting. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../api/responses.gen';
  import Face from '../../kit/Face.svelte';
  import { t } from '../../wording';
  import Badge from '../Badge.svelte';
  import Faces from '../Faces.svelte';
  import type { Rooms } from '../rooms.svelte';
  import { canMeet, partnerIn, type Place } from './places';

  interface Props {
    rooms: Rooms;
    room: RoomView;
    places: Place[];
    /** The key of the place whose button starts with the focus. */
    left?: string;
  }

  let { rooms, room, places, left }: Props = $props();
  const allies = $derived(rooms.deals?.alliance?.members.filter((name) => name !== rooms.me) ?? []);
  const rank = ({ title, canSpeak }: Place): number => (allies.includes(title) ? 0 : canSpeak ? 1 : 2);
  const people = $derived(places.filter(partnerIn).toSorted((one, other) => rank(one) - rank(other)));
  const shared = $derived(places.filter((place) => !partnerIn(place)));
  /** These get a row, with their last line. The rest get a chip. */
  const isMain = ({ kind, canSpeak }: Place): boolean =>
    kind === 'hall' || (canSpeak && kind !== 'confessional' && kind !== 'host');
  /** Who has been picked for a new private room. */
  let invited = $state.raw<string[]>();

  function press({ key, title }: Place): void {
    if (!invited) rooms.show(key);
    else invited = invited.includes(title) ? invited.filter((name) => name !== title) : [...invited, title];
  }

  function noteOn(name: string): string {
    const programme = room.scene?.programme;
    if (programme?.eliminated.includes(programme.names.indexOf(name))) return t('eliminated');
    const feeling = rooms.feelingOf(name);
    return feeling ? t('feeling-in-brief', { feeling }) : '';
  }

  const refocus = (key: string) => (button: HTMLElement) => {
    if (key === untrack(() => left) && document.activeElement === document.body) button.focus();
  };
</script>

{#snippet unreadIn(key: string)}
  {const unread = $derived(rooms.unread(key))}
  <Badge amount={unread.length} isMention={unread.some(rooms.mentionsMe)} />
{/snippet}

<div class="directory">
  {#if invited}
    <p class="small muted centred">{t('pick-members')}</p>
  {:else}
    <div class="rooms" role="group" aria-label={t('rooms')}>
      {#each shared.filter(isMain) as { key, kind, title, others } (key)}
        {const last = $derived(rooms.lines(key).at(-1))}
        <button class={['main', kind]} onclick={() => rooms.show(key)} {@attach refocus(key)}>
          <span class="about">
            {#if kind === 'alliance'}<span class="label">{t('your-alliance')}</span>{/if}
            <bdi class="title">{title}</bdi>
            <span class="last muted" aria-hidden="true">
              {#if last?.from}{last.from}:{/if}
              {last?.text ?? t('empty-chat')}
            </span>
          </span>
          <Faces names={kind === 'alliance' ? allies : others} />
          {@render unreadIn(key)}
        </button>
      {/each}
      {#each shared.filter((place) => !isMain(place)) as { key, title } (key)}
        <button class="chip" onclick={() => rooms.show(key)} {@attach refocus(key)}>
          <bdi>{title}</bdi>
          {@render unreadIn(key)}
        </button>
      {/each}
      {#if people.filter(({ canSpeak }) => canSpeak).length > 1}
        <button class="chip quiet" onclick={() => (invited = [])}>{t('new-room')}</button>
      {/if}
    </div>
  {/if}

  <div class="people" role="group" aria-label={invited ? t('members') : t('people')}>
    {#each people as place (place.key)}
      {const { key, title: name } = $derived(place)}
      {const isAlly = $derived(allies.includes(name))}
      {const matter = $derived(rooms.waiting.find((each) => each.name === name))}
      <button
        class={{ ally: isAlly, away: !place.canSpeak }}
        aria-pressed={invited?.includes(name)}
        disabled={invited && !canMeet(room, [...invited, name])}
        onclick={() => press(place)}
        {@attach refocus(key)}
      >
        <span class="portrait"><Face {name} mood={rooms.feelingOf(name)} /></span>
        <bdi class="name">{name}</bdi>
        {#if isAlly}<span class="tag">{t('ally')}</span>{/if}
        <span class={['note', matter ? 'waits' : 'muted']}>
          {matter ? t('matter-in-brief', { kind: matter.kind }) : noteOn(name)}
        </span>
        <span class="count">{@render unreadIn(key)}</span>
      </button>
    {/each}
  </div>
  {#if !invited && rooms.deals && people.length && !allies.length}
    <p class="small muted centred">{t('how-to-talk')}</p>
  {/if}
</div>

{#if invited}
  {const chosen = $derived(invited)}
  <div class="actions">
    <button onclick={() => (invited = undefined)}>{t('cancel')}</button>
    <button class="primary" disabled={!chosen.length} onclick={() => rooms.show(rooms.keyWith(...chosen))}>
      {t('open-room')}
    </button>
  </div>
{/if}

<style>
  .directory {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    align-content: start;
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
  }

  .rooms {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  .main {
    --size: 1.9rem;
    width: 100%;
    padding: 0.3rem 0.7rem;
    text-align: left;
  }

  .alliance {
    border-color: var(--good);
  }

  .label {
    color: var(--good);
  }

  .alliance .title::first-letter {
    text-transform: uppercase;
  }

  .about {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  .title,
  .last,
  .name,
  .note {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .last {
    font-size: 0.8rem;
    font-weight: 400;
  }

  .people {
    --size: 3.1rem;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .people button {
    position: relative;
    flex-direction: column;
    gap: 0;
    justify-content: start;
    padding: 0.25rem 0 0.1rem;
    font-size: 0.85rem;
    line-height: 1.25;
  }

  .people button:not([aria-pressed='true']) {
    background: none;
  }

  .people button:not([aria-pressed='true'], :hover:enabled) {
    border-color: transparent;
  }

  .portrait {
    display: flex;
    border: 2px solid transparent;
    border-radius: 50%;
  }

  .ally .portrait {
    border-color: var(--good);
  }

  .away .portrait {
    opacity: 0.4;
  }

  .note {
    min-height: 1.25em;
    padding-inline: 0.4em;
    font-size: 0.75rem;
    font-weight: 400;
  }

  .waits,
  .tag {
    border-radius: 1em;
    background: var(--brass);
    color: var(--night);
    font-weight: 600;
  }

  .tag {
    position: absolute;
    top: calc(var(--size) - 0.5rem);
    padding-inline: 0.45em;
    background: var(--good);
    font-size: 0.68rem;
  }

  .count {
    position: absolute;
    top: 0;
    display: flex;
  }
</style>
