<script lang="ts">
  import type { FeedItem } from '../api/responses.gen';
  import Log from './Log.svelte';

  let { events }: { events: FeedItem[] } = $props();
  /** A longer feed is cut to its end. The replay has all of it. */
  const SHOWN = 200;
</script>

<Log title="Feed" length={events.length} empty="Nothing has happened yet.">
  {#each events.slice(-SHOWN).filter(({ showing }) => showing !== 'once') as item (item.n)}
    <p class={item.showing === 'reveal' ? 'revealed arrives' : 'muted'}>
      {#if item.private}<span class="label">{item.deal ? 'Deal' : 'Private'}</span>{/if}
      {item.text}
    </p>
  {/each}
</Log>

<style>
  .revealed {
    animation-delay: var(--suspense);
  }
</style>
