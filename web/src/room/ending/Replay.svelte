<!-- Steps through a finished match on its own board, with every secret shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/http';
  import type { Frame, Listing, Note, PersonView, Scene } from '../../api/responses.gen';
  import Coach from '../../coach/Coach.svelte';
  import Remark from '../../coach/Remark.svelte';
  import { Review } from '../../coach/review.svelte';
  import { Table } from '../../kit';
  import Loading from '../../shell/Loading.svelte';
  import BoardHost from '../BoardHost.svelte';
  import { t } from '../../wording';

  interface Props {
    code: string;
    token?: string;
    /** A name, since a season's seats change from match to match. */
    you?: string;
    people: PersonView[];
    games: Listing[];
    onclose: () => void;
  }

  let { code, token, you, people, games, onclose }: Props = $props();
  const seatOf = ({ seats }: Scene): number | null =>
    [...seats.keys()].find((seat) => seats[seat].name === you) ?? null;
  /** It is fetched once, however the room changes meanwhile. */
  const replay = untrack(() => api.replay(code, token));
  let at = $state(0);
  /** The last step, while the replay plays by itself. */
  let until = $state(0);

  let review = $state.raw<Review>();
  let controls = $state<HTMLElement>();

  function show(step: number): void {
    at = Math.max(0, step);
    controls?.scrollIntoView({ block: 'nearest' });
  }

  /** Those who played a duel. Someone who did is offered only their own review. */
  function duellists(frames: Frame[]): string[] {
    const casts = frames.map(({ scene }) => scene.seats.filter(({ part }) => part === 'competitor'));
    const names = casts.flatMap((cast) => (cast.length === 2 ? cast.map(({ name }) => name) : []));
    return you && names.includes(you) ? [you] : [...new Set(names)];
  }

  /** Where each of a season's matches begins, under the headline that announced it. */
  function chaptersOf(frames: Frame[]): { step: number; title: string }[] {
    // A replay from the first release marks no headline as a match's, and its last before each game is that one.
    const isMarked = frames.some(({ events }) => events.some(({ announces_match }) => announces_match));
    let headline: string | undefined;
    let stage = -1;
    return frames.flatMap(({ events, scene }, step) => {
      headline =
        events.findLast((event) => (isMarked ? event.announces_match : event.is_headline))?.text ?? headline;
      const game = games.find(({ id, stakes }) => id === scene.game && stakes !== 'season');
      if (!game || scene.stage === stage) return [];
      stage = scene.stage;
      const title = headline?.replace(/\.$/, '') ?? game.name;
      headline = undefined;
      return { step, title };
    });
  }

  /** The step that shows what came of a move. */
  const stepOf = (frames: Frame[], { after }: Note): number =>
    frames.findIndex(({ events }) => (events.at(-1)?.n ?? 0) > after);

  $effect(() => {
    const started = review;
    untrack(() => void started?.fetch());
    return () => started?.stop();
  });

  $effect(() => {
    if (at >= until) return;
    const timer = setTimeout(() => at++, 1200);
    return () => clearTimeout(timer);
  });
</script>

{#await replay}
  <Loading />
{:then { frames }}
  {const coached = $derived(duellists(frames))}
  {const chapters = $derived(chaptersOf(frames))}
  {const chapterAt = (at: number) => chapters.findLast(({ step }) => step <= at)}
  {const { events, scene: unseated } = $derived(frames[at])}
  {const scene = $derived({ ...unseated, you: seatOf(unseated) })}
  {const history = $derived(frames.slice(0, at + 1).flatMap((frame) => frame.events))}
  {const reveal = $derived(events.findLast(({ showing }) => showing !== 'plain'))}
  {const steps = $derived(new Map(review?.notes.map((note) => [note, stepOf(frames, note)])))}
  {const current = $derived(review?.notes.filter((note) => steps.get(note) === at) ?? [])}
  <section class="panel stack" aria-label={t('replay')} bind:this={controls}>
    <div class="heading">
      <h2>{t('step-of', { at, of: frames.length - 1 })}</h2>
      <button class="quiet" onclick={() => (until = at < until ? 0 : frames.length - 1)}>
        {at < until ? t('pause') : t('play')}
      </button>
      <button class="quiet" aria-label={t('back-to-result')} onclick={onclose}>{t('back')}</button>
    </div>
    <div class="controls">
      <button aria-label={t('previous-step')} disabled={at === 0} onclick={() => at--}>←</button>
      <input type="range" min="0" max={frames.length - 1} bind:value={at} aria-label={t('step')} />
      <button aria-label={t('next-step')} disabled={at === frames.length - 1} onclick={() => at++}>→</button>
    </div>
    {#if chapters.length > 1}
      <select aria-label={t('chapters')} bind:value={() => chapterAt(at)?.step ?? 0, (step) => (at = step)}>
        {#if chapters[0].step}<option value={0}>{t('opening')}</option>{/if}
        {#each chapters as { step, title } (step)}<option value={step}>{title}</option>{/each}
      </select>
    {/if}
    {#each current as note (note)}<Remark {note} />{/each}
  </section>
  {#if !review}
    <div class="actions">
      {#each coached.length > 2 ? duellists([frames[at]]) : coached as name (name)}
        <button onclick={() => (review = new Review(code, name, token))}>
          {name === you ? t('ask-coach') : t('coach-other', { name })}
        </button>
      {/each}
    </div>
  {/if}
  <BoardHost
    {scene}
    before={reveal && frames[at - 1]?.scene.view}
    table={new Table({ scene, events: history, reveal, people })}
  />
  <div class="small centred" role="status">
    {#each events as { n, text } (n)}<p>{text}</p>{/each}
  </div>
  {#if review}
    <Coach
      {review}
      {you}
      {current}
      matchOf={(note) => chapterAt(steps.get(note) ?? 0)?.title ?? ''}
      onpick={(note) => show(steps.get(note) ?? 0)}
    />
  {/if}
{:catch error}
  <p class="panel error" role="alert">{error.message}</p>
  <button onclick={onclose}>{t('back-to-result')}</button>
{/await}

<style>
  section {
    gap: 0;
    padding: 0.1rem 0.75rem 0.6rem;
  }

  h2 {
    font-size: 0.9rem;
  }

  .heading,
  .controls {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  h2,
  input {
    flex: 1;
    min-width: 0;
  }

  .heading button {
    padding-inline: 0.4rem;
  }

  select {
    margin-top: 0.4rem;
  }

  .actions {
    flex-wrap: wrap;
  }

  .actions:not(:has(button)) {
    display: none;
  }
</style>
