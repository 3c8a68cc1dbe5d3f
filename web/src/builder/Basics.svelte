<!-- A season's name, cast, clock and house rules. -->
<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import { TEMPOS } from '../shell/tempos';
  import Faults from './Faults.svelte';
  import { resize } from './schedule';
  import type { Workshop } from './workshop.svelte';

  let { shop, game }: { shop: Workshop; game: Listing } = $props();
  const { plan } = $derived(shop);
  const RULES = $derived([
    {
      key: 'destroy-garnets',
      usual: false,
      applies: true,
      words: "A death match's loser's garnets leave the game",
    },
    {
      key: 'honour-games',
      usual: true,
      applies: !!plan.picker,
      words: 'The picker includes games that notes or a solver would spoil',
    },
    {
      key: 'real-token',
      usual: false,
      applies: !!plan['token-until'],
      words: 'The host hides a real token, and records the find',
    },
  ]);
  const upTo = (low: number, high: number): number[] =>
    Array.from({ length: high - low + 1 }, (_, at) => low + at);
</script>

<section class="panel stack" aria-label={game.name}>
  <label>Name <input bind:value={plan.name} maxlength="60" /></label>
  <div class="fields">
    <label>
      Players
      <select bind:value={() => plan.seats, (seats) => resize(plan, seats, shop.review)}>
        {#each upTo(3, 16) as seats (seats)}<option value={seats}>{seats}</option>{/each}
      </select>
    </label>
    <label>
      Garnets each
      <input
        type="number"
        min="0"
        max="100"
        bind:value={() => plan.garnets, (garnets) => (plan.garnets = Math.max(0, Math.round(garnets ?? 0)))}
      />
    </label>
    <label class="wide">
      Clock
      <select bind:value={() => plan.tempo ?? 'evening', (tempo) => (plan.tempo = tempo)}>
        {#each Object.entries(TEMPOS) as [tempo, name] (tempo)}<option value={tempo}>{name}</option>{/each}
      </select>
    </label>
    <label class="wide">
      Hidden immunity token
      <select
        bind:value={
          () => Math.min(plan['token-until'] ?? 0, plan.episodes.length),
          (until) => (plan['token-until'] = until)
        }
      >
        {#each upTo(0, plan.episodes.length) as until (until)}<option value={until}>
            {until ? `Until episode ${until}` : 'None'}
          </option>{/each}
      </select>
    </label>
  </div>
  {#each RULES.filter(({ applies }) => applies) as { key, usual, words } (key)}
    <label class="row rule">
      <input
        type="checkbox"
        bind:checked={
          () => Boolean(plan.rules?.[key] ?? usual), (is) => (plan.rules = { ...plan.rules, [key]: is })
        }
      />{words}
    </label>
  {/each}
  <Faults causes={['name', 'seats', 'garnets', 'skipped', 'rules'].flatMap((place) => shop.faults(place))} />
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
