<script lang="ts">
  import { api } from '../api/http';
  import type { Listing } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import Loading from './Loading.svelte';

  let { game, onclose }: { game: Listing; onclose: () => void } = $props();
</script>

<Dialog title={game.name} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
  <article class="stack" tabindex="0" aria-label="Rules">
    {#await api.rules(game.id)}
      <Loading />
    {:then { html }}
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- the server renders it from Markdown, with raw HTML escaped -->
      {@html html}
    {:catch error}
      <p class="error" role="alert">{error.message}</p>
    {/await}
  </article>
</Dialog>

<style>
  article {
    max-height: 72dvh;
    overflow-y: auto;
    outline-color: var(--brass-deep);
    outline-width: 1px;
  }

  article :global {
    h1 {
      display: none;
    }

    h1 + ul {
      padding: 0.75rem 0.75rem 0.75rem 1.75rem;
      border-radius: 10px;
      background: var(--garnet-deep);
    }

    h2 {
      margin-top: 0.5rem;
      color: var(--brass);
      font-size: 1.05rem;
    }

    ul {
      padding-left: 1.2rem;
    }

    li + li {
      margin-top: 0.35rem;
    }
  }
</style>
