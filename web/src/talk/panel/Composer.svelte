<!-- The ways to speak in a place: a suggested line, one from a topic, or the player's own words. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { RoomView, TalkOption } from '../../api/responses.gen';
  import { understand } from '../../api/talk';
  import { language, t } from '../../wording';
  import type { Rooms } from '../rooms.svelte';
  import ChatForm from './ChatForm.svelte';
  import Confirmation from './Confirmation.svelte';
  import type { Place } from './places';
  import { Suggestions, takesSpeechActs } from './suggestions.svelte';

  interface Props {
    rooms: Rooms;
    room: RoomView;
    place: Place;
    onsaid: () => void;
    /** Opens the way to put any deal or fact together, where there is one. */
    onbuild?: () => void;
  }

  let { rooms, room, place, onsaid, onbuild }: Props = $props();
  const { connection, drafts } = $derived(rooms);
  const suggestions = new Suggestions(
    () => rooms,
    () => place,
  );
  const { suggested, topics } = $derived(suggestions.options);
  let topicLabel = $state<string>();
  const topic = $derived(topics.find(({ label }) => label === topicLabel));
  /** Whether the topics are all laid out, in place of one row that scrolls. */
  let showsAll = $state(false);
  const offered = $derived(topic?.options ?? suggested);

  const draft = $derived(drafts.get(place.key) ?? '');
  /** What would bind the player. `typed` is their own words for it, and changing them withdraws the question. */
  let asked = $state.raw<{ option: TalkOption; typed?: string }>();
  const question = $derived(asked?.typed === undefined || asked.typed === draft ? asked : undefined);
  /** Why the words in `refused` cannot be acted on. Sent a second time, they are only said. */
  let obstacle = $state<string>();
  let refused = $state<string>();
  /** Lines are read one after another, so that they are said in the order in which they were typed. */
  let reading = Promise.resolve();

  async function pickTopic(label: string, chip: HTMLElement): Promise<void> {
    topicLabel = label === topicLabel && !showsAll ? undefined : label;
    showsAll = false;
    await tick();
    chip.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function choose(option: TalkOption): void {
    if (option.is_binding) asked = { option };
    else void sayOption(option);
  }

  async function sayOption({ move, words, is_gift }: TalkOption): Promise<void> {
    asked = topicLabel = undefined;
    onsaid();
    // A gift is not speech, so it would leave no line in the conversation by itself.
    if (is_gift) await connection.act({ type: 'whisper', to: place.others, text: words, move });
    else await connection.move(move);
  }

  /** Puts words back in their place's box, wherever the player is by then. */
  function restore({ key }: Place, text: string): void {
    drafts.set(key, `${text} ${drafts.get(key) ?? ''}`.trim());
  }

  async function sayWords(where: Place, text: string, move?: string): Promise<void> {
    const isSaid = await connection.act(
      where.others.length
        ? { type: 'whisper', to: where.others, text, move }
        : { type: 'say', channel: where.key, text, move },
    );
    if (!isSaid) restore(where, text);
  }

  /** Words whose kind is clear, but not their terms, open the topic that has the things of that kind to say. */
  function topicFor(act: TalkOption['act']): string | undefined {
    if (act === 'chat') return undefined;
    return topics.find(({ options }) => options.every((option) => option.act === act))?.label;
  }

  /** The act that words stand for, if it binds. Words that cannot be read are said as they are, which binds nobody. */
  async function bindingReading(where: Place, text: string): Promise<TalkOption | undefined> {
    if (!rooms.deals || !takesSpeechActs(where)) return undefined;
    const to = where.others.length ? { to: where.others } : { channel: where.key };
    const read = await understand(connection, { ...to, text }).catch(() => undefined);
    if (where.key === place.key) {
      obstacle = read?.obstacle ?? undefined;
      topicLabel = read && !read.move && !obstacle ? topicFor(read.act) : undefined;
    }
    return read?.is_binding && read.move && read.words
      ? { ...read, move: read.move, words: read.words, is_gift: false }
      : undefined;
  }

  function submit(): void {
    const [where, text] = [place, draft.trim()];
    if (!text) return;
    drafts.delete(where.key);
    asked = undefined;
    reading = reading.then(async () => {
      const option = await bindingReading(where, text);
      if (!option && obstacle && where.key === place.key && refused !== text) {
        refused = text;
        return restore(where, text);
      }
      obstacle = undefined;
      if (!option) return void sayWords(where, text);
      restore(where, text);
      asked = { option, typed: text };
    });
  }

  function sayTyped(text: string, move?: string): void {
    drafts.delete(place.key);
    asked = undefined;
    onsaid();
    void sayWords(place, text, move);
  }

  function cancel(): void {
    asked = undefined;
    onsaid();
  }

  function placeholder(): string {
    if (place.kind === 'hall') return t('say-in-hall');
    if (place.kind === 'alliance') return t('say-to-allies');
    if (place.kind === 'private') return t('say-to', { names: place.title });
    if (place.kind === 'host') return t('say-to-host');
    return t('say-in', { place: place.title.toLocaleLowerCase(language) });
  }
</script>

{#if question}
  {const { option, typed } = $derived(question)}
  {#key question}
    <Confirmation
      {place}
      {option}
      onconfirm={() => (typed ? sayTyped(typed, option.move) : sayOption(option))}
    >
      {#if typed}
        <button onclick={() => sayTyped(typed)}>{t('just-say')}</button>
      {:else}
        <button onclick={cancel}>{t('cancel')}</button>
      {/if}
    </Confirmation>
  {/key}
{:else}
  {#if topics.length || onbuild}
    <div class={['topics', { all: showsAll }]} role="group" aria-label={t('topics')}>
      <div class="choices">
        {#each topics as { label } (label)}
          <button
            aria-pressed={label === topic?.label}
            onclick={(event) => pickTopic(label, event.currentTarget)}
          >
            {label}
          </button>
        {/each}
        {#if onbuild}<button onclick={onbuild}>{t('something-else')}</button>{/if}
      </div>
      <button
        class="quiet"
        aria-label={t('all-topics')}
        aria-expanded={showsAll}
        onclick={() => (showsAll = !showsAll)}
      >
        {showsAll ? '▾' : t('more')}
      </button>
    </div>
  {/if}
  {#if offered.length && !showsAll}
    {#key topic?.label}
      <div class="options" role="group" aria-label={topic?.label ?? t('suggested')}>
        {#each offered as option (option.move)}
          <button onclick={() => choose(option)}>{option.words}</button>
        {/each}
      </div>
    {/key}
  {/if}
{/if}
{#if obstacle && refused === draft}
  <p class="small error" role="status">{t('obstacle', { why: obstacle })}</p>
{/if}
<ChatForm
  bind:text={() => draft, (text) => drafts.set(place.key, text)}
  names={room.people.filter(({ name }) => name !== rooms.me).map(({ name }) => name)}
  placeholder={placeholder()}
  onsend={submit}
/>

<style>
  .topics {
    display: flex;
    align-items: end;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }

  .choices {
    flex: 1;
    flex-wrap: nowrap;
    scrollbar-width: none;
  }

  .all .choices {
    flex-wrap: wrap;
  }

  .topics button {
    min-height: 36px;
    padding: 0 0.6rem;
    font-size: 0.8rem;
    outline-offset: -3px;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    min-height: 36px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .options > button {
    min-height: 36px;
    padding: 0.2rem 0.7rem;
    border-color: #a8455d;
    border-radius: 16px 16px 4px;
    background: var(--garnet-deep);
    font-size: 0.85rem;
    font-weight: 400;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  /* A phone's keyboard leaves room only for the lines and the box. */
  @media (max-height: 30rem) {
    :is(.topics, .options):has(~ :global(form input:focus)) {
      display: none;
    }
  }
</style>
