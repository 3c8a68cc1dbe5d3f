<!-- The moves that the game gives its host, such as correcting an answer or opening a round. -->
<script lang="ts">
  import { t } from '../wording';
  import type { Desk } from './desk';
  import Ruling from './Ruling.svelte';

  let { desk }: { desk: Desk } = $props();
  const { rulings, secrets } = $derived(desk.console);
  const verbs = $derived([...new Set(rulings.map(({ verb }) => verb))]);
  let chosen = $state('');
  const verb = $derived(verbs.includes(chosen) ? chosen : verbs[0]);
</script>

<section class="panel stack" aria-label={t('your-moves')}>
  <div class="choices" role="group" aria-label={t('move')}>
    {#each verbs as each (each)}
      <button aria-pressed={each === verb} onclick={() => (chosen = each)}>
        {t('verb', { verb: each })}
      </button>
    {/each}
  </div>
  {#each rulings.filter((form) => form.verb === verb) as form (JSON.stringify(form))}<Ruling
      {desk}
      {form}
    />{/each}
  {#if !secrets}
    <p class="small muted">{t('secrets-off')}</p>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.75rem;
    border-color: var(--brass-deep);
  }

  .choices {
    flex-wrap: wrap;
  }

  button {
    text-transform: capitalize;
  }
</style>
