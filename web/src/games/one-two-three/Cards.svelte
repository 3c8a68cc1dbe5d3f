<!-- A few small cards in a row, or t('nothing'). -->
<script lang="ts">
  import { Card } from '../../kit';
  import { t } from '../../wording';

  let { cards }: { cards: (number | null)[] } = $props();
</script>

<span class="cards">
  {#each cards as value, at (at)}<Card {value} />{:else}<span class="muted">{t('nothing')}</span>{/each}
</span>

<style>
  .cards {
    --size: 1.5rem;
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
  }
</style>
