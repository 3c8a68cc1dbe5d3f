<!-- Why a task failed, if it did. -->
<script lang="ts">
  import type { Task } from './task.svelte';

  let { task }: { task: Task } = $props();
</script>

{#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
