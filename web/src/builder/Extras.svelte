<!-- The picker's pool and the host's own games, for a season that has them. -->
<script lang="ts">
  import { PICKER } from '../season/programme';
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
  <section class="panel stack" aria-label="The picker">
    <h2>The games that players pick from</h2>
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
      How many of them can be played twice
      <input
        type="number"
        min="0"
        max="32"
        bind:value={
          () => picker.replays,
          (replays) => (picker.replays = Math.min(32, Math.max(0, Math.round(replays ?? 0))))
        }
      />
    </label>
    <Faults causes={shop.faults('picker')} />
    {#if !isUsed(PICKER)}<button onclick={() => (plan.picker = undefined)}>
        No match is picked: remove this
      </button>{/if}
  </section>
{/if}

{#if Object.keys(plan.own ?? {}).length}
  <section class="panel stack" aria-label="Games of your own">
    <h2>Games of your own</h2>
    <p class="small muted">
      You run these as the host, without a seat. You can send private notes, open rounds of sealed answers and
      make draws, and then you enter the result.
    </p>
    {#each Object.entries(plan.own ?? {}) as [id, game] (id)}
      <label>The game's name <input bind:value={game.name} maxlength="60" /></label>
      <label>
        Its rules, in plain text or Markdown <textarea bind:value={game.rules} rows="6"></textarea>
      </label>
      <Faults causes={shop.faults(`own.${id}`)} />
      {#if !isUsed(id)}<button onclick={() => delete plan.own?.[id]}>
          No episode plays {game.name}: remove it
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
