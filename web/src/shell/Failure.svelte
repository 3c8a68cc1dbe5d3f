<script lang="ts">
  import { t } from '../wording';
  import Masthead from './Masthead.svelte';

  let { reason, retry = false }: { reason: string; retry?: boolean } = $props();
</script>

<div class="page">
  <Masthead title={t('failure')} />
  <main class="panel stack narrow">
    <p role="alert">{reason}</p>
    <div class="row">
      {#if retry}<button class="primary" onclick={() => location.reload()}>{t('try-again')}</button>{/if}
      <a class="button" href="/">{t('see-games')}</a>
    </div>
  </main>
</div>
