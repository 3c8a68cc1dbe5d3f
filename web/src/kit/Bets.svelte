<!-- The buttons of a betting round. -->
<script lang="ts">
  import Stepper from './Stepper.svelte';
  import type { Table } from './table';

  interface Props {
    table: Table;
    /** The chips needed to call. */
    owed: number;
    /** Keeps the buttons from being pressed, while the last hand is on show. */
    held: boolean;
  }

  let { table, owed, held }: Props = $props();
  const range = $derived(table.range('raise'));
  const open = (verb: string): boolean => !held && table.can(verb);
  let by = $state(1);

  async function raise(): Promise<void> {
    if (await table.play(`raise ${by}`)) by = 1;
  }
</script>

<div class="actions">
  <button disabled={!open('fold')} onclick={() => table.play('fold')}>Fold</button>
  {#if table.can('call')}
    <button disabled={held} onclick={() => table.play('call')}>Call {owed}</button>
  {:else}
    <button disabled={!open('check')} onclick={() => table.play('check')}>Check</button>
  {/if}
  <button class="primary" disabled={!open('raise')} onclick={raise}>
    {by === range?.high ? `All in: +${by}` : `Raise by ${by}`}
  </button>
</div>
<div class={{ idle: !range }} inert={!range}>
  <Stepper bind:value={by} low={1} high={range?.high ?? by} label="Chips to raise by" />
</div>

<style>
  .idle {
    visibility: hidden;
  }
</style>
