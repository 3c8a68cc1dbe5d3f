<!-- Where the season has got to, and the way to its record. -->
<script lang="ts">
  import type { Listing, Programme } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { heading } from './programme';
  import Record from './Record.svelte';

  interface Props {
    programme: Programme;
    games: Listing[];
    /** Given to the only person in a season, who need not watch once they are out. */
    onskip?: () => void;
  }

  let { programme, games, onskip }: Props = $props();
  let isOpen = $state(false);
  const isOut = $derived(programme.eliminated.some((seat) => seat === programme.you));
</script>

<button class="quiet bar" onclick={() => (isOpen = true)}>
  <span class="label">{heading(programme)}{isOut ? ' · out' : ''}</span>
  <span class="small">The season</span>
</button>
{#if isOut && onskip}
  <div class="row centred small">
    <span class="muted">Watch on, or</span>
    <button onclick={onskip}>Skip to the end</button>
  </div>
{/if}
{#if isOpen}
  <Dialog title="The season so far" onclose={() => (isOpen = false)}><Record {programme} {games} /></Dialog>
{/if}

<style>
  .bar {
    justify-content: space-between;
    min-height: 28px;
    margin-block: -0.5rem -0.4rem;
    padding: 0 0.25rem;
    text-align: left;
  }

  .small {
    white-space: nowrap;
  }
</style>
