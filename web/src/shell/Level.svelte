<script lang="ts">
  import { level, LEVELS } from './level.svelte';

  let { label }: { label: string } = $props();
</script>

<label>
  <span class="label">{label}</span>
  <select bind:value={level.bot}>
    {#each LEVELS as [bot, name] (bot)}<option value={bot}>{name}</option>{/each}
  </select>
</label>
