<script lang="ts">
  import { t } from '../wording';
  import { level, LEVELS } from './level.svelte';

  let { label }: { label: string } = $props();
</script>

<label>
  <span class="label">{label}</span>
  <select bind:value={level.bot}>
    {#each LEVELS as bot (bot)}<option value={bot}>{t('level', { bot })}</option>{/each}
  </select>
</label>
