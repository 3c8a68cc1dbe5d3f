<!-- Offers to answer, promises outstanding, and the way to deal with one person. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { DealsView, Listing, RoomView } from '../api/responses.gen';
  import { debtIn } from '../kit/records';
  import Badge from '../talk/Badge.svelte';
  import { t } from '../wording';
  import Counter from './Counter.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    deals: DealsView;
    listings: Listing[];
  }

  let { connection, room, deals, listings }: Props = $props();
  const me = $derived(room.people[room.you ?? 0].name);
  const near = $derived(deals.contacts.filter(({ is_in_reach }) => is_in_reach));
  let chosen = $state<string>();
  const contact = $derived(near.find(({ name }) => name === chosen));
  const isShown = ({ from, to }: { from: string; to: string }): boolean =>
    !contact || [from, to].includes(contact.name);
  const promises = $derived(deals.records.filter((record) => record.is_promise && isShown(record)));
  const isWith = (name: string, seats: number[]): boolean =>
    seats.some((seat) => room.people[seat].name === name);
  const news = $derived(
    connection.events
      .slice(-300)
      .filter(({ is_deal, deal_parties }) => is_deal && (!contact || isWith(contact.name, deal_parties)))
      .slice(contact ? -1 : -8),
  );
</script>

<div class="choices" role="group" aria-label={t('deal-with')}>
  {#each near as { name, kept, betrayals } (name)}
    <button aria-pressed={name === chosen} onclick={() => (chosen = name === chosen ? undefined : name)}>
      {name}
      <Badge amount={deals.offers.filter(({ from }) => from === name).length} what={t('to-answer')} />
      {#if kept}<span class="kept small" role="img" aria-label={t('promises-kept', { n: kept })}>
          ✓{kept}
        </span>{/if}
      {#if betrayals}<span class="error small" role="img" aria-label={t('betrayals', { n: betrayals })}>
          ✕{betrayals}
        </span>{/if}
    </button>
  {:else}
    <p class="muted small">{t('nobody-in-reach')}</p>
  {/each}
</div>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<div class="sheet" tabindex="0">
  <Waiting
    {connection}
    offers={deals.offers.filter(isShown)}
    dues={promises.filter(({ settle }) => settle)}
  />
  {#if contact && !deals.offers.some(isShown)}<p class="small" role="status">
      {news.at(-1)?.text ?? ''}
    </p>{/if}
  <Counter {connection} {room} {deals} {listings} parties={contact && { me, them: contact.name }} />
  {#if promises.length}
    <ul class="plain-list small" aria-label={t('promises')}>
      {#each promises as promise, at (at)}
        {const { from, to, words } = $derived(promise)}
        <li>
          <b>{from === me ? t('you-promised', { to }) : t('promised-you', { from })}:</b>
          {from === me && (debtIn(promise) ?? 0) > deals.purse
            ? t('unaffordable', { promise: words })
            : words}
        </li>
      {/each}
    </ul>
  {/if}
  {#if !contact}
    {#each news.toReversed() as { n, text } (n)}
      <p class="small muted">{text}</p>
    {:else}
      <p class="small muted">
        {t('how-to-deal')}
      </p>
    {/each}
  {/if}
</div>

<style>
  .sheet {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    align-content: start;
    overflow-y: auto;
  }

  .kept {
    color: var(--good);
  }

  li b {
    color: var(--brass);
  }
</style>
