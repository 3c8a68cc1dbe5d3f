<!-- A player's face and name, over their totals. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Career } from '../api/responses.gen';
  import Face from '../kit/Face.svelte';
  import { sharePeople } from '../kit/people';
  import { dayAt, streak } from '../puzzle/calendar';
  import { t } from '../wording';

  let { career, children }: { career: Career; children?: Snippet } = $props();
  const name = $derived(career.name || t('nameless'));
  const total = (field: 'played' | 'won' | 'kept' | 'broken'): number =>
    career.games.reduce((sum, tally) => sum + tally[field], 0);
  const figures = $derived([
    { label: t('played'), value: total('played') },
    { label: t('won'), value: total('won') },
    { label: t('rungs'), value: career.ladders.reduce((sum, { climbed }) => sum + climbed, 0) },
    { label: t('promises-kept'), value: total('kept') },
    { label: t('promises-broken'), value: total('broken') },
    { label: t('puzzle-streak'), value: streak(career.solved_days, dayAt(Date.now())) },
  ]);

  sharePeople(() => ({ people: [{ name, portrait: career.portrait ?? '', character: null }] }));
</script>

<section class="felt" aria-label={t('career')}>
  <div class="who">
    <Face {name} />
    <h2><bdi>{name}</bdi></h2>
    {@render children?.()}
  </div>
  <dl>
    {#each figures as { label, value } (label)}
      <div>
        <dt class="small">{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    display: grid;
    gap: 1rem;
    padding: 1rem;
  }

  .who {
    --size: clamp(4rem, 12vw, 5.5rem);
    display: flex;
    gap: 0.9rem;
    align-items: center;
  }

  h2 {
    flex: 1;
    font-size: clamp(1.4rem, 5vw, 2.2rem);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.75rem 0.25rem;
    margin: 0;
    text-align: center;
  }

  dl > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dd {
    margin: 0;
    color: var(--brass);
    font-size: 1.9rem;
    font-weight: 700;
    line-height: 1.1;
  }

  @media (min-width: 42rem) {
    dl {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
</style>
