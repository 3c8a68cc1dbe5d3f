<script lang="ts">
  import Masthead from './Masthead.svelte';

  let { reason, retry = false }: { reason: string; retry?: boolean } = $props();
</script>

<div class="page">
  <Masthead title="Something is wrong" />
  <main class="panel stack narrow">
    <p role="alert">{reason}</p>
    <div class="row">
      {#if retry}<button class="primary" onclick={() => location.reload()}>Try again</button>{/if}
      <a class="button" href="/">See the games</a>
    </div>
  </main>
</div>
