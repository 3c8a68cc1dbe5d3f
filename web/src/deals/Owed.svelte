<!-- What the player and one other have promised each other and until when, and how either has lately wronged the other. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { DealsView, Listing, Record as Said } from '../api/responses.gen';
  import { debtIn } from '../kit/records';
  import { t } from '../wording';
  import type { Parties } from './sentence.svelte';

  interface Props {
    connection: Connection;
    deals: DealsView;
    parties: Parties;
    listings: Listing[];
  }

  let { connection, deals, parties, listings }: Props = $props();
  const { me, them } = $derived(parties);
  const promises = $derived(
    deals.records
      .filter(({ is_promise, from, to }) => is_promise && (from === them || to === them))
      .toSorted((one, other) => Number(!one.settle) - Number(!other.settle)),
  );
  const wrongs = $derived([
    ...deals.wrongs.filter(({ by }) => by === them),
    ...deals.own_wrongs.filter(({ on }) => on.includes(them)),
  ]);
  const seasonMoves = $derived(listings.flatMap(({ stakes, moves }) => (stakes === 'season' ? moves : [])));

  /** A debt and a promise for a ceremony say in their own words when they fall due. */
  function wordsOf(promise: Said): string {
    const { from, words, content } = promise;
    if (from === me && (debtIn(promise) ?? 0) > deals.purse) return t('unaffordable', { promise: words });
    const isForGame = content?.type === 'move' && !seasonMoves.some(({ usage }) => usage === content.usage);
    return isForGame ? t('for-this-game', { promise: words }) : words;
  }
</script>

{#if promises.length || wrongs.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
  <ul class="owed plain-list" aria-label={t('promises')} tabindex="0">
    {#each promises as promise, at (at)}
      {const { from, to, settle } = $derived(promise)}
      <li>
        <span>
          <b class={{ theirs: from !== me }}>
            {from === me ? t('you-promised', { to }) : t('promised-you', { from })}:
          </b>
          {wordsOf(promise)}
        </span>
        {#if settle}<button class="primary" onclick={() => connection.move(settle)}>
            {t('settle')}
          </button>{/if}
      </li>
    {/each}
    {#each wrongs as { text }, at (at)}<li class="error">{text}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    flex: none;
    gap: 0.2rem;
    max-height: 5.2rem;
    padding: 0.3rem 0.6rem;
    border-radius: 10px;
    overflow-y: auto;
    background: var(--night);
    font-size: 0.8rem;
    line-height: 1.25;
  }

  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }

  b {
    color: var(--brass);
  }

  .theirs {
    color: var(--good);
  }

  button {
    flex: none;
    min-height: 36px;
    padding: 0 0.7rem;
  }
</style>
