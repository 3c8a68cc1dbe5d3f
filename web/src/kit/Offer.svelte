<!-- The deal with whoever the player faces: their offer to answer, one's own to withdraw, or a new one to make. -->
<script lang="ts" generics="Terms">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';
  import Act from './Act.svelte';
  import type { Dealings } from './dealings.svelte';

  interface Props {
    dealings: Dealings<Terms>;
    terms: Snippet<[Terms]>;
    /** The button that takes up an offer from the named seat. */
    accept: Snippet<[string, Terms]>;
    /** The buttons that make an offer to the named seat. */
    propose: Snippet<[string]>;
    /** What to do, while the player faces nobody. */
    hint: string;
  }

  let { dealings, terms, accept, propose, hint }: Props = $props();
  const table = $derived(dealings.table());
  const seat = $derived(dealings.partner);
</script>

{#if seat === undefined}
  <p class="hint caption">{hint}</p>
{:else}
  {const name = $derived(table.name(seat))}
  {const theirs = $derived(dealings.from(seat))}
  {const open = $derived(theirs ?? dealings.to(seat))}
  {const title = $derived(
    theirs ? t('their-offer', { name }) : open ? t('your-offer', { name }) : t('new-offer', { name }),
  )}
  {#key seat}
    <div class="offer controls stack arrives" role="group" aria-label={title}>
      <div class="row">
        <b>{title}</b>
        {#if open}{@render terms(open)}{/if}
      </div>
      <div class="actions">
        {#if open}
          <Act
            {table}
            verb={theirs ? 'decline SEAT' : 'withdraw SEAT'}
            values={[name]}
            onsent={theirs ? dealings.dismiss.bind(null, seat) : dealings.turnAway}
          >
            {theirs ? t('decline') : t('withdraw')}
          </Act>
          {#if theirs}{@render accept(name, theirs)}{/if}
        {:else}
          {@render propose(name)}
        {/if}
      </div>
    </div>
  {/key}
{/if}

<style>
  .hint {
    padding: 0.6rem 0.75rem;
    border: 1px dashed var(--brass-deep);
    border-radius: 10px;
    background: #1b150e;
    color: var(--brass);
  }

  .offer {
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: #261d12;
  }

  .row {
    min-height: 2.1rem;
  }

  :global([data-tight]) :is(.hint, .offer) {
    padding: 0.3rem 0.5rem;
  }

  :global([data-tight]) .row {
    gap: 0 0.5rem;
    min-height: 0;
    font-size: 0.85rem;
    line-height: 1.2;
  }
</style>
