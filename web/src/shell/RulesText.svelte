<!-- A rule page. In a room, the game can be the host's own. -->
<script lang="ts">
  import { api } from '../api/http';
  import { t } from '../wording';
  import Loading from './Loading.svelte';
  import { route } from './route.svelte';

  /** A brief one stops at the last rule across the page, where a host's own words end. */
  let { id, isBrief = false }: { id: string; isBrief?: boolean } = $props();
  const wanted = $derived(id);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<article class="stack" tabindex="0" aria-label={t('rules')}>
  {#await api.rules(wanted, route.room)}
    <Loading />
  {:then { html }}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the server renders it from Markdown, with raw HTML escaped -->
    {@html isBrief ? html.slice(0, html.lastIndexOf('<hr />')) : html}
  {:catch error}
    <p class="error" role="alert">{error.message}</p>
  {/await}
</article>

<style>
  article {
    max-height: 72dvh;
    overflow-y: auto;
    outline-color: var(--brass-deep);
    outline-width: 1px;
  }

  article :global {
    h1:first-child {
      display: none;
    }

    h1:first-child + ul {
      padding: 0.75rem 0.75rem 0.75rem 1.75rem;
      border-radius: 10px;
      background: var(--garnet-deep);
    }

    h1,
    h2 {
      margin-top: 0.5rem;
      color: var(--brass);
      font-size: 1.05em;
    }

    hr {
      width: 100%;
      border: 0;
      border-top: 1px solid var(--line);
    }

    th {
      text-align: left;
    }

    pre {
      white-space: pre-wrap;
    }

    ul {
      padding-left: 1.2rem;
    }

    li + li {
      margin-top: 0.35rem;
    }
  }
</style>
