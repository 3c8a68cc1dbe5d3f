<!-- Offers a game's practice round, until this browser has played the game. -->
<script lang="ts">
  import { keepsakes } from '../api/keepsakes';
  import type { Listing } from '../api/responses.gen';
  import { cover } from '../games';
  import { t } from '../wording';
  import { opened } from './opened.svelte';

  let { game }: { game: Listing } = $props();
  /** A game that a host has invented has neither a cover nor a practice round. */
  const hasRound = $derived(game.stakes !== 'season' && !!cover(game.id));
</script>

{#if hasRound && !keepsakes.knowsGame(game.id)}
  <button onclick={() => (opened.game = game)}>
    {t('offer')}
    <small class="muted">{t('offer-note')}</small>
  </button>
{/if}

<style>
  button {
    flex-direction: column;
    gap: 0;
    padding-block: 0.25rem;
    border-color: var(--brass-deep);
    color: var(--brass);
    line-height: 1.2;
  }

  small {
    font-weight: 400;
  }
</style>
