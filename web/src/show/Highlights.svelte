<!-- How a death match went, in a few moves. -->
<script lang="ts">
  import type { Highlight, Sitter } from '../api/responses.gen';
  import { t } from '../wording';

  let { highlights, seats }: { highlights: Highlight[]; seats: Sitter[] } = $props();
  const competitors = $derived(seats.filter(({ part }) => part === 'competitor'));
  /** Where a seat has a figure in place of its score, the score decided nothing. */
  const showsScores = $derived(competitors.every(({ figure }) => typeof figure !== 'string'));
</script>

<section aria-label={t('highlights')}>
  <header>
    <h3 class="label">{t('highlights')}</h3>
    {#if showsScores}<span class="small muted">{competitors.map(({ name }) => name).join(' : ')}</span>{/if}
  </header>
  <ol class="plain-list transcript">
    {#each highlights as { text, scores }, at (at)}
      <li>
        <span>{text}</span>{#if showsScores}<b>{scores.join(' : ')}</b>{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  h3 {
    font-family: var(--text);
  }

  li {
    font-size: 0.9em;
    line-height: 1.25;
  }

  b {
    color: var(--brass);
  }
</style>
