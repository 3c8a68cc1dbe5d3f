<!-- A draw, and this browser's own check of it. -->
<script lang="ts">
  import { sha256 } from '../../api/random';
  import type { Table } from '../../kit';
  import { t } from '../../wording';
  import type { Draw } from './types.gen';

  let { table, draw, wasAnnounced }: { table: Table; draw: Draw; wasAnnounced: boolean } = $props();

  async function isFair({ hash, items, results }: Draw, seed: string): Promise<boolean> {
    const ranks = await Promise.all(items.map((_, at) => sha256(`${seed} ${at + 1}`)));
    const order = [...items.keys()].toSorted((a, b) => (ranks[a] < ranks[b] ? -1 : 1));
    return (
      wasAnnounced && (await sha256(seed)) === hash && results.every((item, at) => item === items[order[at]])
    );
  }
</script>

<span class="label">{draw.is_secret ? t('dealt') : t('drawn')}</span>
<div class="row">
  {#each draw.results as item, at (at)}
    {#if item !== null}
      <span class="slip">
        {#if draw.is_secret}<small>{table.title(at)}:</small>{/if} <bdi>{item}</bdi>
      </span>
    {/if}
  {/each}
</div>
<details class="small">
  <summary>
    {#if draw.seed}
      {#await isFair(draw, draw.seed)}{t('checking')}{:then fair}{fair ? t('fair') : t('unfair')}{:catch}{t(
          'how-to-check',
        )}{/await}
    {:else}{t('check-later')}{/if}
  </summary>
  <p><span class="label">{t('drawn-from')}</span> <bdi>{draw.items.join(', ')}</bdi></p>
  <p><span class="label">{t('hash')}</span> <code>{draw.hash}</code></p>
  {#if draw.seed}<p><span class="label">{t('seed')}</span> <code>{draw.seed}</code></p>{/if}
  <p class="muted">
    {t('method')}
  </p>
</details>

<style>
  .slip {
    padding: 0.25rem 0.7rem;
    border-radius: 5px;
    background: var(--ivory);
    color: var(--night);
    font-weight: 700;
  }

  summary {
    padding-block: 0.4rem 0.1rem;
  }
</style>
