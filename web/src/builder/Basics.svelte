<!-- A season's name, cast, clock and house rules. -->
<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import { TEMPOS } from '../shell/tempos';
  import { t } from '../wording';
  import { LONGEST_NAME, MOST_STARTING_GARNETS, SEATS } from './constants.gen';
  import Faults from './Faults.svelte';
  import { hasRule, HOUSE_RULES, resize } from './schedule';
  import type { Workshop } from './workshop.svelte';

  let { shop, game }: { shop: Workshop; game: Listing } = $props();
  const { plan } = $derived(shop);
  const leftOut = $derived(shop.leftovers.episodes.length);

  function setTokenUntil(until: number): void {
    plan['token-until'] = until;
    shop.leftovers.tokenUntil = undefined;
  }

  const upTo = (low: number, high: number): number[] =>
    Array.from({ length: high - low + 1 }, (_, at) => low + at);
</script>

<section class="panel stack" aria-label={game.name}>
  <label>{t('name')} <input bind:value={plan.name} maxlength={LONGEST_NAME} /></label>
  <div class="fields">
    <label>
      {t('players')}
      <select bind:value={() => plan.seats, (seats) => resize(plan, seats, shop.review, shop.leftovers)}>
        {#each upTo(SEATS.start, SEATS.end) as seats (seats)}<option value={seats}>{seats}</option>{/each}
      </select>
    </label>
    <label>
      {t('garnets-each')}
      <input
        type="number"
        min="0"
        max={MOST_STARTING_GARNETS}
        bind:value={() => plan.garnets, (garnets) => (plan.garnets = Math.max(0, Math.round(garnets ?? 0)))}
      />
    </label>
    <label class="wide">
      {t('clock')}
      <select bind:value={() => plan.tempo ?? 'evening', (tempo) => (plan.tempo = tempo)}>
        {#each Object.entries(TEMPOS) as [tempo, name] (tempo)}<option value={tempo}>{name}</option>{/each}
      </select>
    </label>
    <label class="wide">
      {t('token')}
      <select bind:value={() => Math.min(plan['token-until'] ?? 0, plan.episodes.length), setTokenUntil}>
        {#each upTo(0, plan.episodes.length) as until (until)}<option value={until}>
            {until ? t('until-episode', { n: until }) : t('no-token')}
          </option>{/each}
      </select>
    </label>
  </div>
  {#if leftOut}
    <p class="muted small">
      {t('set-aside', { n: leftOut })}
    </p>
  {/if}
  {#each HOUSE_RULES.filter(({ appliesTo }) => appliesTo(plan)) as { key, words } (key)}
    <label class="row rule">
      <input
        type="checkbox"
        bind:checked={() => hasRule(plan, key), (is) => (plan.rules = { ...plan.rules, [key]: is })}
      />{words()}
    </label>
  {/each}
  <Faults causes={['name', 'seats', 'garnets', 'skipped', 'rules'].flatMap((key) => shop.faults([key]))} />
</section>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
  }

  .fields > * {
    flex: 1 1 6rem;
  }

  .fields > .wide {
    flex: 2 1 14rem;
  }

  .rule {
    flex-wrap: nowrap;
    min-height: 2rem;
  }
</style>
