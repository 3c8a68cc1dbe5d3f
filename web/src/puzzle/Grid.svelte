<script lang="ts">
  import Figure from '../games/gyul-hap/Figure.svelte';
  import { Tile } from '../kit';
  import { t } from '../wording';
  import { PLACES } from './board';
  import type { Puzzle } from './puzzle.svelte';

  let { puzzle }: { puzzle: Puzzle } = $props();
</script>

<div role="group" aria-label={t('tiles')}>
  {#each PLACES as place (place)}
    <button
      aria-pressed={puzzle.picked.includes(place)}
      disabled={puzzle.stage !== 'playing'}
      onclick={() => puzzle.toggle(place)}
    >
      {#if puzzle.stage === 'covered'}
        <Tile label={t('covered', { place })}>?</Tile>
      {:else}
        <Figure tile={puzzle.tiles[place - 1]} {place} />
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    --size: clamp(4rem, min(24vw, 15dvh), 6rem);
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 2px;
    justify-content: center;
  }

  button[aria-pressed] {
    position: relative;
    padding: 2px;
    border: 3px solid transparent;
    border-radius: 20%;
    background: none;
    opacity: 1;
  }

  button:focus-visible {
    outline-offset: 0;
  }

  button[aria-pressed]:hover:enabled {
    border-color: transparent;
  }

  button[aria-pressed='true']:is(:enabled, :hover:enabled) {
    border-color: var(--brass);
    box-shadow: 0 0 16px #dcb76566;
  }

  button[aria-pressed='true']::after {
    content: '✓' / '';
    position: absolute;
    top: -0.3rem;
    right: -0.3rem;
    width: 1.5rem;
    border-radius: 50%;
    background: var(--brass);
    color: var(--night);
    line-height: 1.5rem;
  }
</style>
