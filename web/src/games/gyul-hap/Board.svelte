<script lang="ts">
  import { Act, Confirm, Draft, Helpers, Pick, Seat, Tile, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Figure from './Figure.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const ended = $derived(table.revealing('round-over'));
  const { board, round } = $derived(before);
  // A set can be picked out during someone else's turn, ready to call.
  const picking = $derived(table.playing && !!board && !ended);
  const hap = new Draft(() => table, 'hap PLACES', [3]);

  $effect.pre(() => {
    if (round) hap.clear();
  });

  function onkeydown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const elsewhere = target instanceof Element && target.closest('input, select, dialog');
    if (!picking || elsewhere || ctrlKey || metaKey || altKey) return;
    if (/^[1-9]$/.test(key)) hap.toggle(0, Number(key));
    else if (key.toLowerCase() === 'h') void hap.send();
    else if (key.toLowerCase() === 'g') void table.play('gyul');
  }

  const trio = (places: number[]): string => places.toSorted().join('·');
  const signed = (points: number): string => (points > 0 ? `+${points}` : `−${-points}`);

  const call = $derived.by(() => {
    const last = table.latest(['hap', 'gyul', 'silent', 'rescued'], ended ? undefined : 'uncovered');
    if (!last) return undefined;
    const seat = table.who(last.seat);
    if (last.type === 'silent') return { text: t('no-call', { seat }), points: 0 };
    const points = signed(last.points);
    if (last.type === 'gyul')
      return { text: t('called-gyul', { seat, right: last.right, points }), points: last.points };
    const places = trio(last.places);
    const text =
      last.type === 'hap'
        ? t('called-hap', { seat, places, ruling: last.ruling, points })
        : t('rescued', { seat, places, side: table.who(last.side), points });
    return { text, points: last.points };
  });
</script>

<svelte:window {onkeydown} />

<div class="seats">
  {#each view.scores as score, seat (seat)}<Seat
      {table}
      {seat}
      {score}
      compact={view.scores.length > 2}
    />{/each}
</div>

<div class="felt stack">
  <p class="label centred">
    {#if ended}
      {t('round-over', { round: ended.round })}
    {:else}
      {view.round > view.rounds
        ? t('extra-round', { round: view.round - view.rounds })
        : t('round', { round: view.round, rounds: view.rounds })}
      {#if view.doubled}· {t('doubled')}{/if}
      {#if view.sets !== null}· {t('sets-in-all', { sets: view.sets })}{/if}
      {#if view.silence_left <= 2 && !table.over}· {t('silence-left', { turns: view.silence_left })}{/if}
    {/if}
  </p>
  {#key round}
    <div class="grid" role="group" aria-label={t('tiles')}>
      {#each { length: 9 }, at (at)}
        <Pick draft={hap} value={at + 1} enabled={picking}>
          {#if board}
            <span class="arrives" style:animation-delay="{at * 20}ms">
              <Figure tile={board[at]} place={at + 1} />
            </span>
          {:else}
            <Tile label={t('covered', { place: at + 1 })}>?</Tile>
          {/if}
        </Pick>
      {/each}
    </div>
  {/key}
  {#key call?.text}
    <p class={['call arrives centred', { gain: call && call.points > 0, error: call && call.points < 0 }]}>
      {call?.text}
    </p>
  {/key}
  <div class="row centred sets">
    <span class="label">{ended?.missed.length ? t('missed') : ended ? t('all-found') : t('found')}</span>
    {#each ended?.missed ?? view.found.map(({ places }) => places) as places (trio(places))}
      <b class="arrives">{trio(places)}</b>
    {:else}
      {#if !ended}<span class="muted small">{table.over ? t('none-found') : t('none-found-yet')}</span>{/if}
    {/each}
  </div>
</div>

{#if view.phase.type === 'items' && table.can('pass')}
  <div class="actions calls">
    <Act {table} verb="double" optional>{t('double')} <small>{t('double-note')}</small></Act>
    <Act {table} verb="count" optional>{t('count')} <small>{t('count-note')}</small></Act>
    <Act {table} verb="pass" primary>{t('go-on')} <small>{t('go-on-note')}</small></Act>
  </div>
{:else if table.playing}
  <div class="actions calls">
    <Act {table} verb="pass">{t('pass')}</Act>
    <Act {table} verb="gyul">{t('gyul')} <small>{t('gyul-note')}</small></Act>
    <Confirm draft={hap}>
      {t('hap')} <small>{hap.values().length === 3 ? trio(hap.values()) : t('hap-note')}</small>
    </Confirm>
  </div>
  <p class="keys muted small centred">{t('keys')}</p>
{/if}

<Helpers {table} title={t('onlookers')} sides />

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.25rem clamp(1rem, 6cqi, 3rem);
  }

  .felt {
    gap: 0.3rem;
  }

  .grid {
    /* On a short phone, the tiles leave room for the calls. */
    --size: clamp(3.5rem, min(23cqi, 13dvh, (100dvh - 30rem) / 3), 7rem);
    display: grid;
    grid-template-columns: repeat(3, auto);
    justify-content: center;
  }

  .call {
    min-height: 1.5rem;
    font-weight: 600;
  }

  .gain {
    color: var(--good);
  }

  .sets {
    gap: 0.25rem 0.4rem;
    min-height: 1.6rem;
  }

  .sets b {
    padding: 0 0.5rem;
    border: 1px solid var(--brass-deep);
    border-radius: 1rem;
    color: var(--brass);
    font-size: 0.9rem;
  }

  .calls :global(button) {
    flex-basis: 0;
    flex-direction: column;
    gap: 0;
    line-height: 1.2;
  }

  small {
    font-weight: 400;
  }

  @media (hover: none), (max-width: 40rem) {
    .keys {
      display: none;
    }
  }
</style>
