<!-- The button that makes a drafted move. It is the one question asked before something that cannot be undone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Draft } from './draft.svelte';
  import type { Value } from './table';

  interface Props {
    draft: Draft;
    /** Values for the slots after the draft's own. */
    rest?: Value[];
    /** What it says until the move is complete. */
    idle?: string;
    onsent?: () => void;
    children: Snippet;
  }

  let { draft, rest = [], idle, onsent, children }: Props = $props();
  const complete = $derived(draft.isComplete(...rest));
</script>

<button
  data-confirm
  class={['primary', { asking: !complete && idle && draft.isOpen }]}
  disabled={!complete}
  onclick={async () => (await draft.send(...rest)) && onsent?.()}
>
  {#if complete || !idle}{@render children()}{:else}{idle}{/if}
</button>
