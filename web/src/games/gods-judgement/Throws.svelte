<!-- One player's throws, landing one after another. -->
<script lang="ts">
  import { type Table } from '../../kit';
  import { anyOf, Rich, slot, t } from '../../wording';
  import Face from './Face.svelte';
  import type { Turn } from './types.gen';

  let { turn, table }: { turn: Turn; table: Table } = $props();
</script>

{#key turn.seat}
  <p class="caption small">
    <Rich
      text={t('threw', {
        seat: table.who(turn.seat),
        totals: anyOf(turn.totals.map(String)),
        score: slot('score'),
      })}
    >
      {#snippet score()}<b class="arrives" style:animation-delay="1300ms">
          {t('points', { points: turn.points })}
        </b>{/snippet}
    </Rich>
  </p>
  <ol class="plain-list">
    {#each turn.throws as [a, b], at (at)}
      {const isHit = $derived(turn.totals.includes(a + b))}
      <li class={['arrives', { hit: isHit }]} style:animation-delay="{(at * 1200) / turn.throws.length}ms">
        <Face pips={a} /><Face pips={b} /><b class="small">{a + b}{isHit ? ' ✓' : ''}</b>
      </li>
    {/each}
  </ol>
{/key}

<style>
  ol {
    --size: clamp(1.4rem, 5cqi, 2.2rem);
    display: grid;
    grid-template-columns: repeat(5, auto);
    justify-content: center;
    gap: 0.25rem;
  }

  li {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 2px;
    padding: 3px 3px 0;
    border: 1px solid transparent;
    border-radius: 8px;
    color: var(--muted);
  }

  b {
    text-align: center;
  }

  li b {
    grid-column: span 2;
  }

  .hit {
    border-color: var(--brass);
    color: var(--brass);
  }
</style>
