<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import { t } from '../wording';

  let { game }: { game: Listing } = $props();
</script>

<ol class="stack">
  {#each game.summary as line (line)}<li>{line}</li>{/each}
</ol>
{#if game.on_your_honour}<p class="muted small">{t('on-your-honour')}</p>{/if}

<style>
  ol {
    gap: 0.4rem;
    padding-left: 1.4rem;
  }

  li::marker {
    color: var(--brass);
    font-family: var(--display);
  }
</style>
