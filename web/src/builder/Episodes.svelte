<!-- The episodes in order, and the final. -->
<script lang="ts">
  import { t } from '../wording';
  import { MOST_BONUS, MOST_EPISODES } from './constants.gen';
  import { days } from './days';
  import MatchField from './MatchField.svelte';
  import Faults from './Faults.svelte';
  import { addEpisode, resize, resizeFinal } from './schedule';
  import type { Workshop } from './workshop.svelte';

  let { shop }: { shop: Workshop } = $props();
  const { plan, review } = $derived(shop);

  const length = (at: number): string =>
    plan.tempo === 'daily' && review.closings[at] ? ` · ${days(review.closings[at])}` : '';

  function swap(at: number): void {
    plan.episodes.splice(at, 2, plan.episodes[at + 1], plan.episodes[at]);
  }

  function remove(at: number): void {
    plan.episodes.splice(at, 1);
    if (plan.final) plan.seats = plan.episodes.length + 2;
  }

  /** Whether one more episode needs one more player. */
  const needsPlayer = $derived(!!plan.final || plan.seats < plan.episodes.length + 3);

  function add(): void {
    if (needsPlayer) {
      const restored = shop.leftovers.episodes.pop();
      if (restored) plan.episodes.unshift(restored);
      else addEpisode(plan, review);
      resize(plan, plan.episodes.length + 2, review, shop.leftovers);
      return;
    }
    addEpisode(plan, review);
    plan.episodes.push(...plan.episodes.splice(0, 1));
  }
</script>

{#each plan.episodes as episode, at (episode)}
  {const title = $derived(t('episode', { n: at + 1 + (plan.skipped ?? 0) }))}
  <section class="panel stack" aria-label={title}>
    <header>
      <h2>
        {title} <span class="small muted">{t('player-count', { n: plan.seats - at })}{length(at)}</span>
      </h2>
      <button class="quiet" aria-label={t('earlier')} disabled={at === 0} onclick={() => swap(at - 1)}>
        ↑
      </button>
      <button
        class="quiet"
        aria-label={t('later')}
        disabled={at === plan.episodes.length - 1}
        onclick={() => swap(at)}
      >
        ↓
      </button>
      <button
        class="quiet"
        aria-label={t('remove')}
        disabled={plan.episodes.length === 1}
        onclick={() => remove(at)}
      >
        ✕
      </button>
    </header>
    <div class="matches">
      <MatchField
        {shop}
        label={t('main-match')}
        stakes="main-match"
        place={['episodes', at, 'main']}
        fitting={review.mains.at(at) ?? []}
        bind:fixture={episode.main}
      />
      <MatchField
        {shop}
        label={t('death-match')}
        stakes="death-match"
        place={['episodes', at, 'death']}
        fitting={review.duels.at(at) ?? []}
        bind:fixture={episode.death}
      />
    </div>
    <Faults causes={shop.faults(['episodes', at, 'garnets'])} />
  </section>
{/each}
<button disabled={plan.episodes.length >= MOST_EPISODES} onclick={add}>
  {needsPlayer ? t('add-player') : t('add-episode')}
</button>

<section class="panel stack" aria-label={t('final')}>
  <header>
    <h2>{t('final')} <span class="small muted">{plan.final ? length(plan.episodes.length) : ''}</span></h2>
  </header>
  <div class="matches">
    <label>
      {t('final-games')}
      <select
        bind:value={
          () => plan.final?.games.length ?? 0, (length) => resizeFinal(plan, length, review, shop.leftovers)
        }
      >
        <option value={0}>{t('no-final')}</option>
        <option value={1}>{t('one-game')}</option>
        <option value={3}>{t('best-of-three')}</option>
      </select>
    </label>
    {#if plan.final}
      {const final = $derived(plan.final)}
      <label>
        {t('bonus')}
        <input
          type="number"
          min="0"
          max={MOST_BONUS}
          bind:value={() => final.bonus, (bonus) => (final.bonus = Math.max(0, Math.round(bonus ?? 0)))}
        />
      </label>
      {#each final.games, at (at)}
        <MatchField
          {shop}
          label={t('final-game', { n: at + 1 })}
          stakes="death-match"
          place={['final', 'games', at]}
          fitting={review.duels.at(-1) ?? []}
          bind:fixture={final.games[at]}
        />
      {/each}
    {/if}
  </div>
  <Faults
    causes={review.faults
      .filter(({ keys }) => keys[0] === 'final' && keys.length === 2)
      .map(({ cause }) => cause)}
  />
</section>

<style>
  section {
    gap: 0.2rem;
    padding-block: 0.2rem 0.5rem;
  }

  header {
    display: flex;
    align-items: center;
    min-height: 44px;
    margin-right: -0.6rem;
  }

  header button {
    padding: 0;
  }

  h2 {
    flex: 1;
    font-size: 1.05rem;
  }

  h2 span {
    font-family: var(--text);
    font-weight: 400;
    white-space: nowrap;
  }

  .matches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.2rem 1rem;
    align-items: start;
  }
</style>
