<script lang="ts">
  import { crossfade } from 'svelte/transition';
  import { prefersReducedMotion } from 'svelte/motion';
  import Gold from '~icons/game-icons/gold-bar';
  import House from '~icons/game-icons/house';
  import Mask from '~icons/game-icons/robber-mask';
  import Village from '~icons/game-icons/village';
  import { Confirm, Draft, Person, Pick, Stages, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Ledger from './Ledger.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const vote = new Draft(() => table, 'exile SEAT');
  const sealed = $derived(table.mine(view.votes));
  const exiled = $derived(table.revealing('exiled'));
  const [leave, enter] = crossfade({ duration: () => (prefersReducedMotion.current ? 0 : 900) });

  function note(seat: number): string | undefined {
    if (view.gold.length) return t('gold', { n: view.gold[seat] });
    return seat === sealed ? t('your-vote') : ' ';
  }
</script>

<Stages stages={view.rounds} at={view.record.exiles.length} />

<div class="felt stack">
  {#each view.villages as village, at (at)}
    <section aria-label={at ? t('the-small-village') : t('the-large-village')}>
      <span class="skyline">
        {#if at}<House />{:else}<Village />{/if}
      </span>
      <h3 class="label">{at ? t('small-village') : t('large-village')}</h3>
      <div>
        {#each village as seat (seat)}
          <span
            in:enter={{ key: seat }}
            out:leave={{ key: seat }}
            style:--tint={seat === view.burglar ? 'var(--garnet)' : 'var(--raised)'}
          >
            <Pick draft={vote} value={table.name(seat)}>
              {#if seat === view.burglar}
                <Person {table} {seat} note={note(seat)}><Mask /></Person><span class="unseen">
                  {t('burglar')}
                </span>
              {:else}
                <Person {table} {seat} note={note(seat)} />
              {/if}
            </Pick>
          </span>
        {/each}
      </div>
    </section>
    {#if !at}
      {#if exiled}
        <p class="caption verdict">↓ {table.title(exiled.from_large)} · {table.title(exiled.from_small)} ↑</p>
      {:else}
        <p class="caption muted" aria-hidden="true">↓ ↑</p>
      {/if}
    {/if}
  {/each}
</div>

{#if table.playing}
  <Confirm
    draft={vote}
    idle={sealed === undefined ? t('tap-to-vote') : t('sealed', { seat: table.who(sealed) })}
  >
    {t('vote', { name: vote.value() ?? '' })}
  </Confirm>
  <p class="role caption small">
    {#if view.burglar === table.you}
      <Mask /> {t('role-burglar')}
    {:else}
      <Gold /> {t('role-honest')}
    {/if}
  </p>
{/if}

<Ledger record={view.record} {table} />

<style>
  .felt {
    gap: 0.1rem;
    padding: 0.5rem;
  }

  section {
    position: relative;
    padding: 0.4rem 0 0.2rem;
    overflow: hidden;
    border: 1px solid #ffffff1f;
    border-radius: 16px;
    background: linear-gradient(#151228, #241426);
  }

  .skyline {
    position: absolute;
    right: 0.1em;
    bottom: -0.38em;
    color: #ffffff10;
    font-size: clamp(6rem, 22cqi, 9rem);
  }

  h3 {
    padding-left: 0.75rem;
    font-family: inherit;
  }

  section div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding-top: 0.25rem;
    white-space: pre;
  }

  .role {
    color: var(--brass);
  }
</style>
