<!-- The seed's hash, and once the seed is out, this browser's own check of it. -->
<script lang="ts">
  import { sha256 } from '../api/random';
  import { t } from '../wording';

  let { commitment, seed }: { commitment: string; seed: string | null } = $props();
</script>

<details class="small">
  <summary>
    {#if seed}
      {#await sha256(seed)}
        {t('seed-checking')}
      {:then hash}
        {hash === commitment ? t('seed-matches') : t('seed-differs')}
      {:catch}
        {t('seed-and-hash')}
      {/await}
    {:else}
      {t('seed-hash')}
    {/if}
  </summary>
  <div class="stack">
    <p class="muted">
      {t('seed-help')}
    </p>
    <p><span class="label">{t('hash')}</span> <code>{commitment}</code></p>
    {#if seed}<p><span class="label">{t('seed')}</span> <code>{seed}</code></p>{/if}
  </div>
</details>
