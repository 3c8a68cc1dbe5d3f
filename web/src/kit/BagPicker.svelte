<!-- Chooses how many of each kind of piece go in one slot of a draft. -->
<script
  lang="ts"
  generics="T extends GameTypes, Usage extends MoveUsage<T>, S extends Sizes, At extends number"
>
  import type { Snippet } from 'svelte';
  import type { GameTypes, MoveUsage } from '../api/notation';
  import { t } from '../wording';
  import type { Choice, Draft, Sizes } from './draft.svelte';

  type Kind = NoInfer<Choice<T, Usage, At>>;

  interface Props {
    draft: Draft<T, Usage, S>;
    at: At;
    title: string;
    kinds: Kind[];
    /** Draws a kind, given how many of it are chosen. */
    piece: Snippet<[Kind, number]>;
  }

  let { draft, at, title, kinds, piece }: Props = $props();
</script>

<div class="row" role="group" aria-label={title}>
  <b>{title}</b>
  {#each kinds as kind (kind)}
    {const chosen = $derived(draft.count(at, kind))}
    <div class="counter">
      <button
        aria-label={t('one-more-of', { kind })}
        disabled={!draft.allows(at, [...draft.values(at), kind])}
        onclick={() => draft.add(at, kind)}
      >
        +
      </button>
      <span class={{ none: !chosen }}>{@render piece(kind, chosen)}</span>
      <button
        aria-label={t('one-fewer-of', { kind })}
        disabled={!chosen}
        onclick={() => draft.remove(at, kind)}
      >
        −
      </button>
    </div>
  {/each}
</div>

<style>
  .row {
    --size: 2.4rem;
    justify-content: space-around;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  b {
    width: 5rem;
  }

  .counter {
    display: grid;
    gap: 0.4rem;
    justify-items: center;
  }

  .none {
    filter: brightness(0.7);
  }
</style>
