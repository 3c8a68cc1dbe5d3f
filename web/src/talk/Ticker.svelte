<!--
  One row that shows what has just been said, or else who is waiting for the player, or else the news. It keeps its
  height, so that speech never moves a control, and a tap on it only opens a conversation.
-->
<script lang="ts">
  import Face from '../kit/Face.svelte';
  import { t } from '../wording';
  import { placeOf, type Rooms } from './rooms.svelte';
  import { Ticker } from './ticker.svelte';

  interface Props {
    rooms: Rooms;
    /** The key of the place that is in sight. */
    reading?: string;
    hasNews: boolean;
    /** It fills the row while there is nothing else to show. */
    title?: string;
  }

  let { rooms, reading, hasNews, title }: Props = $props();
  const ticker = new Ticker(() => rooms);
  const { said, news } = $derived(ticker);
  const matter = $derived(rooms.waiting.find(({ name }) => rooms.keyWith(name) !== reading));
</script>

{#snippet bubble(key: string, name: string | null, lead: string, words: string, flag?: string)}
  <div class={['line arrives', { flag }]}>
    {#if name}<Face {name} mood={rooms.feelingOf(name)} />{/if}
    <span class="bubble"><span class="words"><b>{lead}</b> <bdi>{words}</bdi></span></span>
    {#if flag}<span class="answer" aria-hidden="true">{flag}</span>{/if}
    <button class="bare" aria-label={t('to-conversation')} onclick={() => rooms.show(key)}></button>
  </div>
{/snippet}

<div class="ticker small" role="group" aria-label={t('just-said')} aria-live="polite">
  {#if said}
    {const { from, channel_kind: kind, channel_label: place } = $derived(said)}
    {#key said}
      {@render bubble(placeOf(said), from, from ? t('speaker', { from, kind, place }) : '', said.text)}
    {/key}
  {:else if matter}
    {const { kind, name, words } = $derived(matter)}
    {@render bubble(rooms.keyWith(name), name, t('matter', { kind, name }), words, t('answer', { kind }))}
  {:else if hasNews}
    <p class="words muted" aria-hidden="true">
      {#if news?.is_private}<span class="label">{t('private')}</span>{/if}
      {news?.text}
    </p>
  {:else if title}
    <span class="title display" aria-hidden="true">{title}</span>
  {/if}
</div>

<style>
  p > .label {
    margin-right: 0.3em;
  }

  .ticker {
    --size: 2.4rem;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    height: 3rem;
    padding-top: 0.25rem;
    line-height: 1.2;
  }

  .line {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
  }

  button {
    position: absolute;
    inset: 0;
    min-height: 0;
  }

  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .title {
    flex: 1;
    font-size: 1rem;
  }

  p {
    text-align: center;
  }

  .bubble {
    min-width: 0;
    padding: 0.25rem 0.6rem;
    border: 1px solid var(--ivory);
    border-radius: 14px 14px 14px 3px;
    background: var(--ivory);
    color: var(--night);
  }

  .flag .bubble {
    flex: 1;
    border-color: var(--brass);
    background: #261d12;
    color: var(--ink);
  }

  .flag b,
  .label {
    color: var(--brass);
  }

  .answer {
    flex: none;
    padding: 0.55rem;
    border-radius: 10px;
    background: var(--brass);
    color: var(--night);
    font-weight: 600;
  }

  /* Here the tabs are beside it, and they say what is to be answered. */
  @media (max-height: 40rem) and (width < 54rem) {
    .ticker {
      --size: 1.8rem;
      flex: 100 1 0;
      min-width: 0;
      height: 3.2rem;
      padding-top: 0;
      font-size: 0.75rem;
      line-height: 1.15;
    }

    .words {
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }

    .bubble {
      padding: 0.1rem 0.45rem;
    }

    .answer {
      display: none;
    }
  }
</style>
