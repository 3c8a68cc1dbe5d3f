<script lang="ts">
  let { causes }: { causes: string[] } = $props();
</script>

{#each causes as cause, at (at)}<p class="error small">{cause}</p>{/each}
