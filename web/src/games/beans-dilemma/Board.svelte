<script lang="ts">
  import { Confirm, Crowd, Draft, Stepper, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import Bean from './Bean.svelte';
  import Jar from './Jar.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const TEAMS = ['red', 'blue'];
  const locker = $derived(table.mine(view.lockers));
  const myTeam = $derived(TEAMS[view.teams.findIndex((team) => team.some((seat) => seat === table.you))]);
  const weighed = $derived(
    table.revealing('weighed')?.round ?? (table.over ? view.rounds.at(-1) : undefined),
  );

  const gift = new Draft(() => table, 'beans BEANS', []);
  let beans = $state(0);

  function kept(seat: number): string | undefined {
    const left = view.lockers[seat]?.beans;
    if (!table.playing) return left === undefined ? undefined : t('left', { n: left });
    const claim = table.claim(seat, 'sealed BEANS');
    return claim && t('claim', { n: claim[0] });
  }
</script>

<div class="felt stack">
  <div class="teams">
    {#each TEAMS as team, at (team)}
      <section class={team} aria-label={t('the-team', { team: t('team', { team }) })}>
        <h3>
          {t('team', { team })}
          <span role="img" aria-label={t('points', { n: view.points[at] })}>
            {#each { length: view.goal }, point (point)}<i class={{ scored: point < view.points[at] }}
              ></i>{/each}
          </span>
        </h3>
        <Jar {team} beans={weighed && weighed.winner !== team ? weighed.told : undefined} />
        <Crowd {table} seats={view.teams[at]} label={t('members')} note={kept} />
      </section>
    {/each}
  </div>
  {#if weighed}
    <p class="caption verdict">
      {weighed.winner ? t('takes-round', { team: t('team', { team: weighed.winner }) }) : t('tie')}
    </p>
  {:else}
    <p class="caption muted">{t('round', { n: view.rounds.length + 1 })}</p>
  {/if}
</div>

{#if locker && table.playing}
  <div class="locker" role="img" aria-label={t('locker', { n: locker.beans })}>
    {#each { length: locker.beans }, at (at)}
      <span class={{ giving: at < beans }}><Bean team={myTeam} turn={at} /></span>
    {:else}
      <span class="muted small">{t('locker-empty')}</span>
    {/each}
  </div>
  <div class="stack controls">
    <Stepper bind:value={beans} low={0} high={locker.beans} label={t('beans')} />
    {#if locker.sealed === beans}
      <button class="primary" disabled>{t('sealed', { n: beans })}</button>
    {:else}
      <Confirm draft={gift} rest={[beans]}>{t('put-in', { n: beans, kept: locker.beans - beans })}</Confirm>
    {/if}
  </div>
{/if}

<ol class="plain-list small" aria-label={t('rounds')}>
  {#each view.rounds as { winner, told }, at (at)}
    <li>
      <span class="label">{at + 1}</span>
      <span>
        {#if winner}
          <Rich text={t('round-won', { team: slot('team'), n: told })}>
            {#snippet team()}<b class={winner}>{t('team', { team: winner })}</b>{/snippet}
          </Rich>
        {:else}
          {t('round-tied', { n: told })}
        {/if}
      </span>
      {#if locker}<span class="muted">{t('you-gave', { n: locker.given[at] })}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  .felt {
    gap: 0;
    padding: 0.6rem 0.25rem;
  }

  .teams {
    --size: clamp(1.9rem, 6cqi, 2.8rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .red {
    --tint: #8f1f33;
    color: #ff9aa9;
  }

  .blue {
    --tint: #1f4f8f;
    color: #9cc6ff;
  }

  section {
    display: grid;
    gap: 0.4rem;
    align-content: start;
    text-align: center;
  }

  section :global(.jar) {
    color: var(--ink);
  }

  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-left: 0.2em;
    border: 2px solid;
    border-radius: 50%;
    transition: background 300ms var(--suspense);
  }

  .scored {
    background: currentcolor;
  }

  .locker {
    --size: clamp(1.7rem, 6cqi, 2.6rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 0.9rem 0.4rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .locker span {
    display: flex;
    transition: translate 150ms;
  }

  .giving {
    filter: drop-shadow(0 0 4px var(--brass));
    translate: 0 -0.7rem;
  }

  li {
    display: grid;
    grid-template-columns: 1.2rem 1fr auto;
    align-items: baseline;
  }

  li b {
    text-transform: capitalize;
  }
</style>
