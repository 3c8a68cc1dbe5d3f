<!-- A button for a move that needs no drafting. -->
<script lang="ts" generics="T extends GameTypes, Usage extends MoveUsage<T>">
  import type { Snippet } from 'svelte';
  import type { GameTypes, MoveUsage } from '../api/notation';
  import { buttonMove, type MoveProps } from './move-props';

  interface Props {
    primary?: boolean;
    /** For one of several choices that can be changed: whether it is the one that stands. */
    chosen?: boolean;
    /** Hides it while the prompt lacks the move, where it would otherwise be disabled. */
    optional?: boolean;
    onsent?: () => void;
    children: Snippet;
  }

  let {
    table,
    verb,
    values,
    primary = false,
    chosen,
    optional = false,
    onsent,
    children,
  }: MoveProps<T, Usage> & Props = $props();
  const move = $derived(buttonMove(table, verb, values));
</script>

{#if !optional || move.isOffered}
  <button
    class={{ primary }}
    data-move={move.key}
    aria-pressed={chosen}
    disabled={!move.isPlayable}
    onclick={async () => (await move.play()) && onsent?.()}
  >
    {@render children()}{#if chosen}<span aria-hidden="true">✓</span>{/if}
  </button>
{/if}
