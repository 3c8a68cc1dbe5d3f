<!-- A wish. Set --size for its width. -->
<script lang="ts">
  import { t } from '../../wording';
  import type { Wish } from './types.gen';

  interface Props {
    /** Without one, the coin is `sealed` or not yet there. */
    wish?: Wish | null;
    sealed?: boolean;
    denied?: boolean;
  }

  let { wish, sealed = false, denied = false }: Props = $props();
  const label = $derived.by(() => {
    if (!wish) return sealed ? t('sealed-wish') : t('no-wish');
    const { aim, amount } = wish;
    return denied ? t('denied-wish', { aim, amount }) : t('wish', { aim, amount });
  });
</script>

<span class={[wish?.aim ?? (sealed ? 'sealed' : 'empty'), { denied }]} role="img" aria-label={label}>
  {#if wish}{wish.aim === 'add' ? '+' : '↓'}{wish.amount}{:else if sealed}?{/if}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: calc(var(--size) * 0.05) solid #0004;
    border-radius: 50%;
    color: var(--night);
    font-size: calc(var(--size) * 0.34);
    font-weight: 700;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }

  .add {
    background: linear-gradient(150deg, #d6f1f9, #7cbfd6);
  }

  .reduce {
    background: linear-gradient(150deg, #f6dfa3, #c79f48);
  }

  .sealed {
    background: var(--garnet);
    color: var(--ink);
  }

  .empty {
    border: 1px dashed var(--brass-deep);
  }

  .denied {
    border-color: var(--line);
    background: var(--panel);
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
