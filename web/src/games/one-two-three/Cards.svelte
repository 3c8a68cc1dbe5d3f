<!-- A few small cards in a row, or "nothing". -->
<script lang="ts">
  import { Card } from '../../kit';

  let { cards }: { cards: (number | null)[] } = $props();
</script>

<span class="cards">
  {#each cards as value, at (at)}<Card {value} />{:else}<span class="muted">nothing</span>{/each}
</span>

<style>
  .cards {
    --size: 1.5rem;
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
  }
</style>
