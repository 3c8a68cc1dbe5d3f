<!-- Stacks of chips with their number. New chips slide in from the side named by `from`. -->
<script lang="ts">
  import { t } from '../wording';

  let {
    amount,
    label,
    from = 'above',
  }: { amount: number; label: string; from?: 'above' | 'below' } = $props();

  const HEIGHT = 8;
  const MOST_DRAWN = 4 * HEIGHT;
  const stacks = $derived.by(() => {
    const drawn = Math.min(amount, MOST_DRAWN);
    return Array.from({ length: Math.ceil(drawn / HEIGHT) }, (_, at) =>
      Math.min(HEIGHT, drawn - at * HEIGHT),
    );
  });
</script>

<span
  class="chips"
  role="img"
  aria-label={t('chips', { label, amount })}
  style:--from={from === 'above' ? '-3rem' : '3rem'}
>
  {#each stacks as height, stack (stack)}
    <span class="pile">
      {#each { length: height }, level (level)}
        <span class="chip arrives" style:bottom="{level * 3.5}px" style:animation-delay="{level * 25}ms"
        ></span>
      {/each}
    </span>
  {/each}
  <b class="display">{amount}</b>
</span>

<style>
  .chips {
    display: inline-flex;
    flex: none;
    gap: 1px;
    align-items: end;
    height: 2.4rem;
  }

  .pile {
    position: relative;
    flex: none;
    width: 20px;
    height: 2.4rem;
  }

  .chip {
    position: absolute;
    left: 0;
    width: 20px;
    height: 10px;
    border: 1px dashed var(--ivory);
    border-radius: 50%;
    background: #c8254b;
    box-shadow: 0 2px 0 #590a1e;
  }

  b {
    margin-left: 0.3rem;
    font-size: 1.3rem;
    line-height: 1;
    white-space: nowrap;
  }
</style>
