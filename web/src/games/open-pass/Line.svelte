<!-- Ten slots, and what they come to once they are full. -->
<script lang="ts">
  import { t } from '../../wording';
  import { CARDS } from './constants.gen';
  import Face from './Face.svelte';
  import type { Deal, View } from './types.gen';

  /** In the reveal, `turn` is its place among the lines, whose cards are laid out one by one. */
  let { deal, view, turn }: { deal: Deal; view: View; turn?: number } = $props();
  const delay = (nth: number): string | undefined =>
    turn === undefined ? undefined : `${turn * 90 + nth * 110}ms`;
  const rightToLeft = $derived(view.right_to_left);
  const slots = $derived(view.line_length ?? deal.opened.length);
  const isSign = (card: string): boolean => CARDS[card].is_sign;
</script>

<ol class="plain-list" aria-label={t('line')}>
  {#each { length: slots }, slot (slot)}
    {const nth = $derived(rightToLeft ? slots - 1 - slot : slot)}
    {const card = $derived(deal.opened.at(nth))}
    {const left = $derived(slot ? deal.opened.at(nth + (rightToLeft ? 1 : -1)) : undefined)}
    <li class={{ next: nth === deal.opened.length, shadowed: card && left && isSign(card) === isSign(left) }}>
      {#if card}<span class="arrives" style:animation-delay={delay(nth)}><Face {card} /></span>{:else}<span
          class="unseen"
        >
          {t('empty')}
        </span>{/if}
    </li>
  {/each}
</ol>
{#if deal.sum}
  <p class="caption verdict" style:animation-delay={delay(slots)}>
    {deal.sum.value === null
      ? t('undefined-sum', { sum: deal.sum.kept })
      : `${deal.sum.kept} = ${deal.sum.value}`}
  </p>
{:else}
  <p class="caption muted small">{t('leftmost')}</p>
{/if}

<style>
  ol {
    --size: min(8.4cqi, 3.4rem);
    --from: 3rem;
    display: flex;
    gap: 0.7cqi;
    justify-content: center;
  }

  li {
    position: relative;
    width: var(--size);
    height: calc(var(--size) * 1.4);
    border-radius: 4px;
    outline: 1px dashed var(--brass-deep);
    outline-offset: -1px;
  }

  .arrives {
    position: relative;
    z-index: 1;
    display: flex;
  }

  .shadowed {
    filter: brightness(0.45);
  }

  .next {
    outline: 2px solid var(--brass);
  }
</style>
