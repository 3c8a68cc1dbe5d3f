<!-- The picker's pool and the host's own games, for a season that has them. -->
<script lang="ts">
  import { PICKER } from '../season/programme';
  import { t } from '../wording';
  import { LONGEST_NAME, MOST_PICKER_GAMES } from './constants.gen';
  import Faults from './Faults.svelte';
  import { fixtures } from './schedule';
  import type { Workshop } from './workshop.svelte';

  let { shop }: { shop: Workshop } = $props();
  const { plan, review } = $derived(shop);
  const isUsed = (id: string): boolean => fixtures(plan).some(({ game }) => game === id);
  const duels = $derived(shop.games.filter(({ id }) => review.duels[0].some(({ game }) => game === id)));

  function include(id: string, is: boolean): void {
    if (!plan.picker) return;
    const others = plan.picker.games.filter(({ game }) => game !== id);
    plan.picker.games = [...others, ...review.duels[0].filter(({ game }) => is && game === id).slice(0, 1)];
  }
</script>

{#if plan.picker}
  {const picker = $derived(plan.picker)}
  <section class="panel stack" aria-label={t('picker')}>
    <h2>{t('pool')}</h2>
    <div class="pool">
      {#each duels as { id, name } (id)}
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => picker.games.some(({ game }) => game === id), (is) => include(id, is)}
          />{name}
        </label>
      {/each}
    </div>
    <label>
      {t('replays')}
      <input
        type="number"
        min="0"
        max={MOST_PICKER_GAMES}
        bind:value={
          () => picker.replays,
          (replays) => (picker.replays = Math.min(MOST_PICKER_GAMES, Math.max(0, Math.round(replays ?? 0))))
        }
      />
    </label>
    <Faults causes={shop.faults(['picker'])} />
    {#if !isUsed(PICKER)}<button onclick={() => (plan.picker = undefined)}>
        {t('remove-picker')}
      </button>{/if}
  </section>
{/if}

{#if Object.keys(plan.own ?? {}).length}
  <section class="panel stack" aria-label={t('own-games')}>
    <h2>{t('own-games')}</h2>
    <p class="small muted">
      {t('own-games-note')}
    </p>
    {#each Object.entries(plan.own ?? {}) as [id, game] (id)}
      <label>{t('own-name')} <input bind:value={game.name} maxlength={LONGEST_NAME} /></label>
      <label>
        {t('own-rules')} <textarea bind:value={game.rules} rows="6"></textarea>
      </label>
      <Faults causes={shop.faults(['own', id])} />
      {#if !isUsed(id)}<button onclick={() => delete plan.own?.[id]}>
          {t('remove-own', { game: game.name })}
        </button>{/if}
    {/each}
  </section>
{/if}

<style>
  h2 {
    font-size: 1.05rem;
  }

  .pool {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.5rem;
  }

  .pool label {
    flex-wrap: nowrap;
  }
</style>
