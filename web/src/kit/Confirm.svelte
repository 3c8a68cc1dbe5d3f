<!-- The button that makes a drafted move. It is the one question asked before something that cannot be undone. -->
<script lang="ts" generics="T extends GameTypes, Usage extends MoveUsage<T>, S extends Sizes">
  import type { Snippet } from 'svelte';
  import type { GameTypes, MoveUsage } from '../api/notation';
  import type { Draft, Rest, Sizes } from './draft.svelte';

  interface Props {
    draft: Draft<T, Usage, S>;
    /** Values for the slots after the draft's own. */
    rest?: NoInfer<Rest<T, Usage, S>>;
    /** What it says until the move is complete. */
    idle?: string;
    onsent?: () => void;
    children: Snippet;
  }

  /** Only a draft that has all its move's slots can do without `rest`. */
  type NeedsRest = [] extends Rest<T, Usage, S> ? unknown : { rest: unknown };

  let { draft, rest, idle, onsent, children }: Props & NeedsRest = $props();
  const later = $derived((rest ?? []) as Rest<T, Usage, S>);
  const complete = $derived(draft.isComplete(...later));
</script>

<button
  data-confirm
  data-move={draft.key(...later)}
  class={['primary', { asking: !complete && idle && draft.isOpen }]}
  disabled={!complete}
  onclick={async () => (await draft.send(...later)) && onsent?.()}
>
  {#if complete || !idle}{@render children()}{:else}{idle}{/if}
</button>
