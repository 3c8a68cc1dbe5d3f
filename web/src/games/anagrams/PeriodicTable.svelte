<script lang="ts">
  import type { Draft } from '../../kit';
  import { t } from '../../wording';
  import { ELEMENTS, nameOf } from './elements';
  import type { Types } from './types.gen';

  let { draft, used, sealed }: { draft: Draft<Types, 'element ELEMENT'>; used: string[]; sealed?: string } =
    $props();
</script>

<div role="group" aria-label={t('periodic-table')}>
  {#each ELEMENTS as { symbol, block, wide, narrow } (symbol)}
    <button
      data-pick
      class={[block, { used: used.includes(symbol), unusable: symbol.length !== 2 }]}
      style:--wide={wide.join(' / ')}
      style:--narrow={narrow.join(' / ')}
      title={nameOf(symbol)}
      aria-label="{symbol}, {nameOf(symbol)}"
      data-slot="ELEMENT"
      value={symbol}
      aria-pressed={(draft.value() ?? sealed) === symbol}
      disabled={!draft.allows(0, [symbol])}
      onclick={() => draft.set(0, [symbol])}
    >
      <span lang="en">{symbol}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 2px;
  }

  button {
    grid-area: var(--narrow);
    min-width: 0;
    min-height: max(1.6rem, var(--least-tap, 0px));
    padding: 0;
    border-radius: 5px;
    background: var(--tint);
    font-size: 0.85rem;
  }

  button:disabled {
    opacity: 1;
  }

  button:is(.used, .unusable):disabled {
    opacity: 0.3;
  }

  button[aria-pressed='true'] {
    background: var(--brass);
    color: var(--night);
  }

  .s {
    --tint: #6b1a30;
  }

  .p {
    --tint: #4d3f1c;
  }

  .d {
    --tint: #24364d;
  }

  .f {
    --tint: #234234;
  }

  .used {
    text-decoration: line-through;
  }

  @container (min-width: 34rem) {
    div {
      grid-template: repeat(7, auto) 0.3rem auto auto / repeat(18, 1fr);
    }

    button {
      grid-area: var(--wide);
      min-height: max(2rem, var(--least-tap, 0px));
    }
  }

  /* Without the height for the table's shape, the symbols that can be used run on in order. */
  @container (width < 34rem) {
    :global([data-tight]) div {
      grid-template-columns: repeat(12, 1fr);
    }

    :global([data-tight]) button {
      grid-area: auto;
    }

    :global([data-tight]) .unusable {
      display: none;
    }
  }
</style>
