<!-- A playing piece. A competitor's is round and a partner's is square, in their side's colour. -->
<script lang="ts">
  import type { Table } from '../../kit';

  let { table, order, player }: { table: Table; order: number[]; player: number } = $props();
  const side = $derived(order[player % 2 ? 3 - player : player]);
</script>

<span class={['display', { partner: player % 2, near: side === table.near }]} aria-hidden="true">
  {table.monogram(order[player])}
</span>

<style>
  span {
    white-space: nowrap;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 2px solid #fff;
    border-radius: 50%;
    background: #2a62b8;
    box-shadow: 0 2px 4px #000b;
    color: #fff;
    font-size: max(var(--size) * 0.55, var(--smallest-text, 0px) / 0.85); /* A partner's is drawn smaller. */
    line-height: 1;
  }

  .near {
    background: #f0c75e;
    color: var(--night);
  }

  .partner {
    border-color: #fff8;
    border-radius: 18%;
    scale: 0.86;
  }
</style>
