<!-- An adviser's sealed word to each player. -->
<script lang="ts">
  import type { BoardProps } from '../../kit';
  import type { Advice, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  let advice = $state<(Advice | undefined)[]>([undefined, undefined]);
  const WORDS: Advice[] = ['bet', 'fold'];
</script>

{#each [table.near, table.far] as seat (seat)}
  <div class="actions" role="group" aria-label="Advice for {table.name(seat)}">
    {#each WORDS as word (word)}
      <button aria-pressed={advice[seat] === word} onclick={() => (advice[seat] = word)}>
        {table.name(seat)}: {word}
      </button>
    {/each}
  </div>
{/each}
<div class="actions">
  <button onclick={() => table.play('abstain')}>Say nothing</button>
  <button
    class="primary"
    disabled={advice.includes(undefined)}
    onclick={() => table.play(`advise ${table.name(0)} ${advice[0]} and ${table.name(1)} ${advice[1]}`)}
  >
    {view.advice ? 'Change advice' : 'Seal advice'}
  </button>
</div>
