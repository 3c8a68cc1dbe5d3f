<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { NewRoom } from '../api/requests.gen';
  import type { Fault, Listing, Review, Terms } from '../api/responses.gen';
  import { Dialog } from '../kit';
  import { door } from '../shell/door.svelte';
  import FileButton from '../shell/FileButton.svelte';
  import Level from '../shell/Level.svelte';
  import { level } from '../shell/level.svelte';
  import Masthead from '../shell/Masthead.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import NameForm from '../shell/NameForm.svelte';
  import { planKey } from '../shell/repertoire.svelte';
  import { roomPath, route } from '../shell/route.svelte';
  import { save } from '../shell/save';
  import { Task } from '../shell/task.svelte';
  import { duration } from '../shell/tempos';
  import { t } from '../wording';
  import Basics from './Basics.svelte';
  import { days } from './days';
  import Episodes from './Episodes.svelte';
  import Extras from './Extras.svelte';
  import { termsFor } from './roomTerms';
  import { Workshop } from './workshop.svelte';

  interface Props {
    games: Listing[];
    game: Listing;
    first: Review;
    /** The room whose schedule is being changed, and its terms so far. */
    code?: string;
    lobby?: Terms;
  }

  let { games, game, first, code, lobby }: Props = $props();
  const shop = untrack(() => new Workshop(games, first, !code));
  const { plan, review } = $derived(shop);
  const task = new Task();
  let dialog = $state<'start' | 'open'>();
  let part = $state<'host' | 'player' | 'alone'>('host');
  const close = (): void => void (dialog = undefined);
  /** The seasons that have a fixed schedule take one size of cast. */
  const shipped = $derived(
    games.filter(
      ({ stakes, variants: [{ roles }] }) =>
        stakes === 'season' && roles[0].fewest === roles[0].most && roles[0].most > 2,
    ),
  );
  const terms = $derived(termsFor(review, planKey(game) ?? '', lobby));
  const length = $derived.by(() => {
    const episodes = plan.episodes.length;
    if (plan.tempo !== 'daily') return t('length-live', { episodes, duration: duration(review.minutes) });
    const closings = review.closings.reduce((sum, closings) => sum + closings, 0);
    return t('length-by-day', { episodes, days: days(closings) });
  });

  function located({ keys: [part, at], cause }: Fault): string {
    if (part === 'episodes' && typeof at === 'number')
      return `${t('episode', { n: at + 1 + (plan.skipped ?? 0) })}: ${cause}`;
    return part === 'final' ? `${t('final')}: ${cause}` : cause;
  }

  const load = (request: () => Promise<Review>): Promise<void> =>
    task.run(async () => {
      shop.load(await request());
      close();
    });

  /** The copy is named in the page's language. A late start's garnets suit only the schedule that they were measured on. */
  async function copyOf(id: string, name: string): Promise<Review> {
    const copy = await api.plan(id);
    copy.plan.episodes.forEach((episode) => delete episode.garnets);
    return api.review(new Blob([JSON.stringify({ ...copy.plan, name })]));
  }

  function open(name: string): Promise<void> {
    const room: NewRoom = {
      game: game.id,
      name,
      terms,
      hosting: part === 'host',
      against: part === 'alone' ? level.bot : null,
    };
    return door.open((key) => api.create(room, key));
  }

  async function update(code: string): Promise<void> {
    await api.setTerms(code, keepsakes.seat(code)?.token ?? '', terms);
    route.go(roomPath(code));
  }
</script>

<svelte:head><title>{game.name} · Garnet</title></svelte:head>

<div class="page">
  <Masthead title={game.name} />
  <main class="stack">
    <div class="actions">
      <button onclick={() => (dialog = 'start')}>{t('start-from-button')}</button>
      <button
        disabled={!shop.isCurrent}
        onclick={() => save(`${review.plan.name || 'season'}.toml`, new Blob([review.toml]))}
      >
        {t('save')}
      </button>
    </div>
    <Basics {shop} {game} />
    <Episodes {shop} />
    <Extras {shop} />
    <footer class="panel">
      <p role="status" class={{ error: shop.error || task.error || review.faults.length }}>
        {#if shop.error || (task.error && !dialog)}{shop.error || task.error}
        {:else if review.faults.length}{t('to-mend', { n: review.faults.length })}
          <span class="small">{located(review.faults[0])}</span>
        {:else}{length}{/if}
      </p>
      <button
        class="primary"
        disabled={!shop.isCurrent || review.faults.length > 0 || task.busy}
        onclick={() => (code ? task.run(() => update(code)) : (dialog = 'open'))}
      >
        {code ? t('back-to-room') : t('play')}
      </button>
    </footer>
  </main>
</div>

{#if dialog === 'start'}
  <Dialog title={t('start-from')} onclose={close}>
    <p class="muted">{t('replaces')}</p>
    {#each shipped as { id, name } (id)}
      {const title = $derived(id === game.id ? t('short-season') : name)}
      <button onclick={() => load(() => copyOf(id, title))}>{title}</button>
    {/each}
    <button onclick={() => load(() => copyOf('six-weeks', t('six-weeks')))}>{t('six-weeks')}</button>
    <FileButton accept=".toml,.txt" onfile={(file) => load(() => api.review(file))}>
      {t('saved-file')}
    </FileButton>
    <Mishap {task} />
  </Dialog>
{:else if dialog === 'open'}
  <Dialog title={plan.name} onclose={close}>
    <label class="row">
      <input type="radio" bind:group={part} value="host" />{t('as-host')}
    </label>
    <label class="row"><input type="radio" bind:group={part} value="player" />{t('as-player')}</label>
    <label class="row">
      <input type="radio" bind:group={part} value="alone" />{t('alone')}
    </label>
    {#if part === 'alone'}<Level label={t('bots')} />{/if}
    <NameForm action={t('open-room')} onname={open} />
  </Dialog>
{/if}

<style>
  .page {
    max-width: 58rem;
    padding-bottom: 0.5rem;
  }

  footer {
    position: sticky;
    bottom: 0.5rem;
    display: flex;
    gap: 0.75rem;
    align-items: center;
    padding: 0.5rem 0.75rem;
    border-color: var(--brass-deep);
    box-shadow: 0 0 20px 8px var(--night);
  }

  footer p {
    flex: 1;
    line-height: 1.25;
  }

  footer button {
    flex: none;
  }

  :global(html:has(footer.panel)) {
    scroll-padding-bottom: 6rem;
  }
</style>
