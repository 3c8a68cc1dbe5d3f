<script lang="ts">
  import { untrack } from 'svelte';
  import type { FeedItem } from '../api/responses.gen';
  import { t } from '../wording';
  import Log from './Log.svelte';

  let { events }: { events: FeedItem[] } = $props();
  const PAGE = 200;
  let shown = $state(PAGE);
  /** What had happened before the feed was opened keeps nobody in suspense. */
  const known = untrack(() => events.length);
  const told = $derived(events.slice(-shown).filter(({ showing }) => showing !== 'once'));
</script>

<Log title={t('feed')}>
  {#if events.length > shown}<button class="small" onclick={() => (shown += PAGE)}>
      {t('earlier-news')}
    </button>{/if}
  {#each told as item (item.n)}
    <p
      class={item.showing === 'reveal'
        ? { 'revealed arrives': item.n > known }
        : { muted: !item.mentions_you }}
    >
      {#if item.is_private}<span class="label">{item.is_deal ? t('deal') : t('private')}</span>{/if}
      {item.text}
    </p>
  {:else}
    <p class="muted">{t('empty-feed')}</p>
  {/each}
</Log>

<style>
  p > .label {
    margin-right: 0.3em;
  }

  .revealed {
    animation-delay: var(--suspense);
  }
</style>
