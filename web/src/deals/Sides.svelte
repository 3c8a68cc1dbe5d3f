<!-- Above the board: the player's alliance, their plan and their part in it, and a betrayal when one comes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DealsView } from '../api/responses.gen';
  import Faces from '../talk/Faces.svelte';
  import type { Rooms } from '../talk/rooms.svelte';
  import { allOf, people, t } from '../wording';
  import Betrayal from './Betrayal.svelte';
  import { traitorBetween } from './traitor';

  let { rooms, inSuspense }: { rooms: Rooms; inSuspense: boolean } = $props();
  const { connection, me } = $derived(rooms);
  /** It lags behind during a reveal, which it would otherwise give away. */
  let deals = $state.raw<DealsView>();
  /** The number of the last line of chat that had come by then. */
  let lastLine = 0;
  let betrayal = $state.raw<{ traitor: string; after: number }>();
  const channel = $derived(connection.room?.channels.find(({ kind }) => kind === 'alliance')?.name);

  $effect(() => {
    const now = rooms.deals ?? undefined;
    if (!inSuspense) untrack(() => catchUp(now));
  });

  function catchUp(now?: DealsView): void {
    const traitor = deals && now && traitorBetween(deals, now);
    if (traitor) {
      betrayal = { traitor, after: lastLine };
      rooms.makeWay();
    }
    deals = now;
    lastLine = connection.chat.at(-1)?.n ?? 0;
  }

  const noticeAfter = (line: number): string | undefined =>
    connection.chat.find(({ n, from, channel_kind }) => n > line && !from && channel_kind === 'alliance')
      ?.text;
</script>

{#if betrayal}
  {const { traitor, after } = $derived(betrayal)}
  <Betrayal {rooms} {traitor} words={noticeAfter(after)} onclose={() => (betrayal = undefined)} />
{/if}
{#if deals?.alliance || deals?.plan}
  {const { alliance, plan } = $derived(deals)}
  <section class="sides small" aria-label={t('your-side')}>
    {#if alliance}
      {const allies = $derived(alliance.members.filter((name) => name !== me))}
      <button class="bare alliance" onclick={() => rooms.show(channel)}>
        <Faces names={allies} />
        <span>
          <b>{t('your-alliance', { name: alliance.name })}</b>
          <span class="muted">{allOf(allies)}</span>
        </span>
      </button>
    {/if}
    {#if plan}
      <details>
        <summary>{t('your-plan', { name: plan.name })}</summary>
        <p><q>{plan.pitch}</q></p>
        <p class="muted">
          {t('plan-members', { leader: people([plan.leader], me), members: people(plan.members, me) })}
        </p>
      </details>
      <!-- What can be done now comes first. -->
      {#each plan.duties.toSorted((one, other) => Number(!one.settle) - Number(!other.settle)) as { words, settle }, at (at)}
        <p class="duty">
          <span>
            {#if at}·{:else}<b>{t('your-part')}</b>{/if}
            {words}
          </span>
          {#if settle}
            <button class="primary" disabled={inSuspense} onclick={() => connection.move(settle)}>
              {t('settle')}
            </button>
          {/if}
        </p>
      {/each}
    {/if}
  </section>
{/if}

<style>
  .sides {
    --size: 1.7rem;
    display: grid;
    margin-block: -0.3rem;
    padding: 0.1rem 0.6rem;
    border-left: 3px solid var(--good);
    border-radius: 4px 10px 10px 4px;
    background: #14201a;
    line-height: 1.25;
  }

  .alliance {
    justify-content: start;
    min-height: 36px;
    font-weight: 400;
    text-align: left;
    overflow-wrap: anywhere;
  }

  b,
  summary {
    color: var(--good);
    font-weight: 600;
  }

  summary {
    padding-block: 0.35rem;
  }

  details p {
    margin-bottom: 0.3rem;
  }

  /* A Korean pitch has its own marks, since characters quote it too. */
  q:lang(ko) {
    quotes: none;
  }

  .duty {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding-bottom: 0.3rem;
    font-size: 0.95rem;
  }

  .duty button {
    flex: none;
    min-height: 38px;
    padding-block: 0;
  }
</style>
