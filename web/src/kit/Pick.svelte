<!-- Makes a piece something to choose for a draft. A chosen piece lifts, and `Confirm` makes the move. -->
<script
  lang="ts"
  generics="T extends GameTypes, Usage extends MoveUsage<T>, S extends Sizes, At extends number = 0"
>
  import type { Snippet } from 'svelte';
  import type { GameTypes, MoveUsage } from '../api/notation';
  import type { Choice, Draft, Sizes } from './draft.svelte';

  interface Props {
    draft: Draft<T, Usage, S>;
    value: NoInfer<Choice<T, Usage, At>>;
    at?: At;
    /** By default, whether a move can be made with it now. */
    enabled?: boolean;
    children: Snippet;
  }

  let { draft, value, at = 0 as At, enabled, children }: Props = $props();
</script>

<button
  data-pick
  data-slot={draft.slotName(at)}
  {value}
  aria-pressed={draft.count(at, value) > 0}
  disabled={!(enabled ?? draft.allows(at, [value]))}
  onclick={() => draft.toggle(at, value)}
>
  {@render children()}
</button>

<style>
  button,
  button[aria-pressed] {
    position: relative;
    padding: 2px;
    border: 3px solid transparent;
    border-radius: min(16%, 14px);
    background: none;
    opacity: 1;
    transition: translate 120ms;
  }

  button:hover:enabled {
    border-color: var(--brass-deep);
  }

  button[aria-pressed='true']:enabled {
    border-color: var(--brass);
    box-shadow: 0 0 16px #dcb76566;
    translate: 0 -2px;
  }
</style>
