<!-- The public record, as files. -->
<script lang="ts">
  import { API } from '../api/http';

  let { code }: { code: string } = $props();
  const FILES = {
    'standings.csv': 'Standings (CSV)',
    'ledger.csv': 'Ledger (CSV)',
    'results.md': 'Results (Markdown)',
    'results.bbcode': 'Results (BBCode)',
  };
</script>

<div>
  {#each Object.entries(FILES) as [file, name] (file)}
    <a class="button small centred" href="{API}/rooms/{code}/records/{file}" download>{name}</a>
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
