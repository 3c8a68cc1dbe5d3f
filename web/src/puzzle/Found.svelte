<script lang="ts">
  import Figure from '../games/gyul-hap/Figure.svelte';
  import type { Tile } from '../games/gyul-hap/types.gen';
  import { t } from '../wording';
  import { placesOf } from './board';

  let { tiles, found }: { tiles: Tile[]; found: string[] } = $props();
</script>

<section class="panel stack" aria-labelledby="found">
  <h2 id="found">{t('found')}</h2>
  {#if found.length}
    <ol class="plain-list">
      {#each found as hap (hap)}
        <li class="arrives">
          <span aria-hidden="true">
            {#each placesOf(hap) as place (place)}<Figure tile={tiles[place - 1]} {place} />{/each}
          </span>
          <b>{hap}</b>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted">{t('none-found')}</p>
  {/if}
</section>

<style>
  ol {
    --size: 2.7rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.6rem;
    text-align: center;
  }

  span {
    display: flex;
    gap: 3px;
    justify-content: center;
  }

  b {
    color: var(--brass);
  }
</style>
