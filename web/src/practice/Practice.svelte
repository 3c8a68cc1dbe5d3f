<!-- The screen that a practice round takes over. Nothing in it reaches the room underneath. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Listing } from '../api/responses.gen';
  import { useScratchJotters } from '../kit/jotter.svelte';
  import { sharePeople } from '../kit/people';
  import { shareRefusal } from '../kit/refusal';
  import TapShield from '../kit/TapShield.svelte';
  import Loading from '../shell/Loading.svelte';
  import { t } from '../wording';
  import Round from './Round.svelte';

  let { game, onclose }: { game: Listing; onclose: () => void } = $props();
  const loading = $derived(api.practiceRound(game.id));
  const opener = document.activeElement;
  const startsByKeyboard = !!opener?.matches(':focus-visible');
  let dialog: HTMLDialogElement;

  // The room's people can have the same names as the round's.
  sharePeople(() => ({ people: [] }));
  shareRefusal(() => '');
  useScratchJotters();

  $effect(() => {
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  });
</script>

<dialog bind:this={dialog} aria-label={t('title', { game: game.name })} {onclose}>
  <button class="quiet" aria-label={t('leave')} onclick={() => dialog.close()}>✕</button>
  {#await loading}
    <Loading />
  {:then round}
    <Round {round} {startsByKeyboard} ondone={() => dialog.close()} />
  {:catch error}
    <p class="error centred" role="alert">{error.message}</p>
  {/await}
  <TapShield />
</dialog>

<style>
  dialog {
    width: min(100%, 46rem);
    max-width: none;
    height: min(100dvh, 56rem);
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: var(--night);
    color: inherit;
  }

  dialog::backdrop {
    background: #000d;
  }

  @media (min-width: 48rem) {
    dialog {
      height: min(100dvh - 1.5rem, 56rem);
      border: 1px solid var(--brass-deep);
      border-radius: var(--radius);
    }
  }

  button {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    min-height: 36px;
    padding: 0;
  }

  p {
    padding: 4rem 1rem;
  }
</style>
