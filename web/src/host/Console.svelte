<!-- The host's console, during a match and after it. -->
<script lang="ts">
  import type { Amendment, Listing } from '../api/responses.gen';
  import { nameOf } from '../season/programme';
  import Badge from '../talk/Badge.svelte';
  import { people, t } from '../wording';
  import Conduct from './Conduct.svelte';
  import { unanswered, type Desk } from './desk';
  import Invitations from './Invitations.svelte';
  import Keeping from './Keeping.svelte';
  import Line from './Line.svelte';
  import SeatDialog from './SeatDialog.svelte';
  import Secrets from './Secrets.svelte';

  let { desk, games }: { desk: Desk; games: Listing[] } = $props();
  const { room } = $derived(desk);
  const { cast, corrections, questions } = $derived(desk.console);
  const pages = $derived(
    room.status === 'playing' ? ['now', 'seats', 'questions', 'secrets', 'room'] : ['room'],
  );
  let chosen = $state('now');
  const page = $derived(pages.includes(chosen) ? chosen : 'room');
  const uninvited = $derived(cast.filter(({ invitation }) => invitation).map(({ name }) => name));
  let seat = $state<number>();

  function notes(at: number): string {
    const [{ real_name, is_claimed, is_muted }, { bot, is_online }] = [cast[at], room.people[at]];
    const presence = bot ? t('bot') : is_claimed ? !is_online && t('away') : t('invited');
    return [real_name, presence, is_muted && t('muted')].filter(Boolean).join(' · ');
  }

  function amended(amendment: Amendment): string {
    if (amendment.type === 'garnets')
      return `${amendment.name} ${amendment.change < 0 ? '−' : '+'}${Math.abs(amendment.change)}`;
    const { winners, losers } = amendment.to;
    const who = (seats: number[]) =>
      people(
        seats.map((seat) => cast[seat].name),
        room.people[room.you ?? -1]?.name,
      );
    return t('placing', { winners: who(winners), losers: who(losers) });
  }
</script>

<div class="choices" role="group" aria-label={t('console')}>
  {#each pages as each (each)}
    <button aria-pressed={each === page} onclick={() => (chosen = each)}>
      {t('page', { page: each })}
      {#if each === 'questions'}<Badge amount={unanswered(desk.console).length} what={t('waiting')} />{/if}
    </button>
  {/each}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<div class="stack page-of" tabindex="0">
  {#if page === 'now' && room.scene}
    {#if room.is_paused && uninvited.length}
      <p class="small error">{t('need-invitations', { names: people(uninvited) })}</p>
    {/if}
    <Conduct {desk} scene={room.scene} {games} />
  {:else if page === 'seats'}
    <Invitations {desk} title={nameOf(games, room.game)} />
    <div class="seats" role="group" aria-label={t('seats')}>
      {#each cast as { name }, at (name)}
        <button onclick={() => (seat = at)}>
          <b>{name}</b> <span class="small muted">{notes(at)}</span>
        </button>
      {/each}
    </div>
  {:else if page === 'questions'}
    {#each new Set(questions.toReversed().map(({ seat }) => seat)) as name (name)}
      <div class="stack thread">
        {#each questions.filter(({ seat }) => seat === name).slice(-4) as { from, text }, at (at)}
          <p class={['small', { muted: from !== name }]}><b><bdi>{from}</bdi></b> <bdi>{text}</bdi></p>
        {/each}
        <Line
          label={t('to-one', { name })}
          action={t('reply')}
          onsend={(text) => desk.order({ type: 'answer', name, text })}
        />
      </div>
    {:else}
      <p class="small muted">
        {desk.plays ? t('no-questions-for-player') : t('no-questions')}
      </p>
    {/each}
  {:else if page === 'secrets'}
    <Secrets {desk} />
  {:else}
    <Keeping {desk} title={nameOf(games, room.game)} />
  {/if}
  {#if page === 'now' || page === 'seats'}
    {#each corrections as { amendment, reason, is_reversed }, correction (correction)}
      <p class="small correction">
        <span>{amended(amendment)}: {reason}</span>
        {#if !is_reversed && (amendment.type === 'garnets' || amendment.stage === desk.console.result?.stage)}<button
            onclick={() => desk.order({ type: 'reverse', correction })}
          >
            {t('reverse')}
          </button>{/if}
      </p>
    {/each}
  {/if}
</div>

{#if seat !== undefined}
  <SeatDialog {desk} {seat} onclose={() => (seat = undefined)} />
{/if}

<style>
  .choices > button {
    padding-inline: 0.45rem;
    font-size: 0.82rem;
  }

  .page-of {
    flex: 1 1 0;
    gap: 0.45rem;
    overflow-y: auto;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.3rem;
  }

  .seats button {
    flex-wrap: wrap;
    gap: 0 0.4em;
    padding: 0.2rem 0.4rem;
    overflow-wrap: anywhere;
  }

  .correction {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
  }

  .thread {
    gap: 0.2rem;
  }
</style>
