<!-- Things that players did to each other, each with its doer's face and their reason if it is known. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoryMoment } from '../api/responses.gen';
  import Face from '../kit/Face.svelte';
  import { t } from '../wording';
  import Quote from './Quote.svelte';

  interface Props {
    moments: StoryMoment[];
    /** The milliseconds between one's arrival and the next's. */
    beat?: number;
    /** Goes under each. */
    children?: Snippet<[StoryMoment]>;
  }

  let { moments, beat = 0, children }: Props = $props();
</script>

<ol class="plain-list">
  {#each moments as moment, at (at)}
    {const { kind, by, text, reason } = $derived(moment)}
    {const isKindness = $derived(kind === 'spare' || kind === 'deal')}
    <li class={['arrives', { kindness: isKindness }]} style:animation-delay="{at * beat}ms">
      <Face name={by} mood={isKindness ? 'warm' : 'hostile'} />
      <div>
        <p class="label">
          <b>{t('moment', { kind })}</b>
          {#if moment.was_unseen}· {t('unseen')}{/if}
        </p>
        <p>{text}</p>
        {#if reason}<Quote text={reason} />{/if}
        {@render children?.(moment)}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    --size: 2.8rem;
    display: grid;
    gap: 0.7em;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7em;
    line-height: 1.25;
  }

  div {
    display: grid;
    gap: 0.2em;
    justify-items: start;
  }

  b {
    color: var(--garnet-light);
  }

  .kindness b {
    color: var(--good);
  }
</style>
