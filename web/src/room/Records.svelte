<!-- The public record, as files. -->
<script lang="ts">
  import { API } from '../api/request';
  import { language, t } from '../wording';

  let { code }: { code: string } = $props();
  const files = $derived({
    'standings.csv': t('standings-csv'),
    'ledger.csv': t('ledger-csv'),
    'results.md': t('results-markdown'),
    'results.bbcode': t('results-bbcode'),
  });
</script>

<div>
  {#each Object.entries(files) as [file, name] (file)}
    <a class="button small centred" href="{API}/rooms/{code}/records/{file}?lang={language}" download>
      {name}
    </a>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  a {
    padding-inline: 0.3rem;
  }
</style>
