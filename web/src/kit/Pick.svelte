<!-- Makes a piece something to choose. A chosen piece lifts, and the move is made with a second tap elsewhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    chosen: boolean;
    enabled?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  let { chosen, enabled = true, onclick, children }: Props = $props();
</script>

<button aria-pressed={chosen} disabled={!enabled} {onclick}>{@render children()}</button>

<style>
  button,
  button[aria-pressed] {
    position: relative;
    padding: 2px;
    border: 3px solid transparent;
    border-radius: 16%;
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
    translate: 0 -4px;
  }
</style>
