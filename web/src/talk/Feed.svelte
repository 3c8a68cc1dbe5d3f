<script lang="ts">
  import { untrack } from 'svelte';
  import type { FeedItem } from '../api/responses.gen';
  import Log from './Log.svelte';
  import { splitAtName } from './names';

  /** `me` is the viewer's name, which stands out. */
  let { events, me }: { events: FeedItem[]; me?: string } = $props();
  const PAGE = 200;
  let shown = $state(PAGE);
  /** What had happened before the feed was opened keeps nobody in suspense. */
  const known = untrack(() => events.length);
  const told = $derived(events.slice(-shown).filter(({ showing }) => showing !== 'once'));
</script>

<Log title="Feed" length={told.length && events.length} empty="Nothing to report yet.">
  {#if events.length > shown}<button class="small" onclick={() => (shown += PAGE)}>Earlier news</button>{/if}
  {#each told as item (item.n)}
    <p class={item.showing === 'reveal' ? { 'revealed arrives': item.n > known } : 'muted'}>
      {#if item.is_private}<span class="label">{item.is_deal ? 'Deal' : 'Private'}</span>{/if}
      {#each splitAtName(item.text, me) as piece, at (at)}{#if at % 3 === 2}<b>
            {piece}
          </b>{:else}{piece}{/if}{/each}
    </p>
  {/each}
</Log>

<style>
  b {
    color: var(--brass);
  }

  .revealed {
    animation-delay: var(--suspense);
  }
</style>
