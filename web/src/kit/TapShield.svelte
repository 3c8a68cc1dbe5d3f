<!--
  An invisible cover for the spot where a second tap would do harm. It keeps that tap from moving the focus, opening
  a list or closing a dialog. A modal dialog lies over the page's own shield, so each dialog has one too.
-->
<script lang="ts">
  import { shieldedArea } from './taps.svelte';

  const area = $derived(shieldedArea());
</script>

{#if area}
  <div
    class="tap-shield"
    aria-hidden="true"
    style:left="{area.left}px"
    style:top="{area.top}px"
    style:width="{area.right - area.left}px"
    style:height="{area.bottom - area.top}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 100;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
</style>
