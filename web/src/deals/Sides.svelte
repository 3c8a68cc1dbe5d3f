<!-- One row above the board: the player's alliance, their plan and their part in it, and a betrayal when one comes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keepsakes } from '../api/keepsakes';
  import type { DealsView } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import Faces from '../talk/Faces.svelte';
  import type { Rooms } from '../talk/rooms.svelte';
  import { allOf, people, t } from '../wording';
  import Betrayal from './Betrayal.svelte';

  let { rooms, inSuspense }: { rooms: Rooms; inSuspense: boolean } = $props();
  const { connection, me } = $derived(rooms);
  /** It lags behind during a reveal, which it would otherwise give away. */
  let deals = $state.raw<DealsView>();
  let answered = $derived(keepsakes.answeredBetrayal(connection));
  let showsPlan = $state(false);
  const channel = $derived(connection.room?.channels.find(({ kind }) => kind === 'alliance')?.name);

  const betrayal = $derived(deals?.wrongs.findLast(({ kind }) => kind === 'betrayal'));
  /** It tells one betrayal from another. */
  const betrayalKey = $derived(betrayal && `${betrayal.episode} ${betrayal.by}`);
  const isUnanswered = $derived(!!betrayal && betrayalKey !== answered);

  $effect(() => {
    if (!inSuspense) deals = rooms.deals ?? undefined;
  });

  $effect(() => {
    if (isUnanswered) untrack(() => rooms.makeWay());
  });

  function putAway(): void {
    answered = betrayalKey;
    keepsakes.keepAnsweredBetrayal(connection, betrayalKey);
  }
</script>

{#if betrayal && isUnanswered}<Betrayal {rooms} {betrayal} onclose={putAway} />{/if}
{#if deals?.alliance || deals?.plan}
  {const { alliance, plan } = $derived(deals)}
  <!-- What can be done now comes first. -->
  {const duties = $derived(
    plan?.duties.toSorted((one, other) => Number(!one.settle) - Number(!other.settle)) ?? [],
  )}
  <section class="sides" aria-label={t('your-side')}>
    {#if alliance}
      {const allies = $derived(alliance.members.filter((name) => name !== me))}
      <button class={['bare', { alone: !plan }]} onclick={() => rooms.show(channel)}>
        <Faces names={allies} />
        <span class={plan ? 'unseen' : 'words'}>
          <b>{t('your-alliance', { name: alliance.name })}</b>
          <span class="muted">{allOf(allies)}</span>
        </span>
      </button>
    {/if}
    {#if plan}
      {const settle = $derived(duties.at(0)?.settle)}
      <button class="bare plan" aria-haspopup="dialog" onclick={() => (showsPlan = true)}>
        <span class="words">
          {#if duties.length}
            <b>{t('your-part')}</b> {duties.map(({ words }) => words).join(' · ')}
          {:else}
            <b>{t('your-plan', { name: plan.name })}</b>
          {/if}
        </span>
        <b aria-hidden="true">›</b>
      </button>
      {#if settle}
        <button class="primary" disabled={inSuspense} onclick={() => connection.move(settle)}>
          {t('settle')}
        </button>
      {/if}
    {/if}
  </section>
  {#if plan && showsPlan}
    <Dialog title={t('your-plan', { name: plan.name })} onclose={() => (showsPlan = false)}>
      <p><q>{plan.pitch}</q></p>
      <p class="muted">
        {t('plan-members', { leader: people([plan.leader], me), members: people(plan.members, me) })}
      </p>
      {#if duties.length}
        <b>{t('your-part')}</b>
        <ul>
          {#each duties as { words }, at (at)}<li>{words}</li>{/each}
        </ul>
      {/if}
    </Dialog>
  {/if}
{/if}

<style>
  .sides {
    --size: 1.4rem;
    display: flex;
    gap: 0.5rem;
    padding-inline: 0.4rem;
    border-left: 3px solid var(--good);
    border-radius: 4px 10px 10px 4px;
    background: #14201a;
    font-size: 0.8rem;
    line-height: 1.2;
  }

  button {
    flex: none;
    min-height: 34px;
    padding-block: 0;
  }

  .alone,
  .plan {
    flex: 1;
    font-weight: 400;
    text-align: left;
  }

  .words {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  b {
    color: var(--good);
    font-weight: 600;
  }

  /* A Korean pitch has its own marks, since characters quote it too. */
  q:lang(ko) {
    quotes: none;
  }
</style>
