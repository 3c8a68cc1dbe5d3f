<!-- The invitations and offers that are open between the player and one other, each as a card. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { DealsView } from '../api/responses.gen';
  import { t } from '../wording';

  interface Props {
    connection: Connection;
    deals: DealsView;
    them: string;
    onanswer: () => void;
  }

  let { connection, deals, them, onanswer }: Props = $props();
  const open = $derived(
    [...deals.proposals, ...deals.offers.map((offer) => ({ ...offer, kind: 'offer' }))].filter(
      ({ from, to }) => from === them || to === them,
    ),
  );

  async function answer(move: string): Promise<void> {
    await connection.move(move);
    onanswer();
  }
</script>

<!-- New terms make a new card, so that they cannot be accepted in the belief that they are the old. -->
{#each open as { kind, from, words, accept, decline } (`${kind} ${from} ${words}`)}
  {const title = $derived(
    from === them ? t('their-proposal', { kind, them }) : t('your-proposal', { kind, them }),
  )}
  <div class={['card arrives', { own: from !== them }]} role="group" aria-label={title}>
    <div>
      <b>{title}</b>
      <p>{words}</p>
    </div>
    {#if accept || decline}
      <div class="actions">
        {#if decline}
          <button onclick={() => answer(decline)}>{accept ? t('refuse') : t('retract')}</button>
        {/if}
        {#if accept}<button class="primary" onclick={() => answer(accept)}>
            {t('accept', { kind })}
          </button>{/if}
      </div>
    {/if}
  </div>
{/each}

<style>
  .card {
    display: grid;
    gap: 0.4rem;
    padding: 0.45rem 0.6rem;
    border: 1px solid var(--brass);
    border-radius: 12px;
    background: #261d12;
    line-height: 1.3;
  }

  .own {
    border-style: dashed;
    background: none;
  }

  /* The words can begin with an alliance's name. */
  p::first-letter {
    text-transform: uppercase;
  }

  b {
    color: var(--brass);
  }

  button {
    min-height: 40px;
  }
</style>
