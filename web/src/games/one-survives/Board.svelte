<script lang="ts">
  import { Card, Confirm, copies, Draft, Pick, Seat, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const played = $derived(table.revealing('played'));
  const { sides, emergency } = $derived(played ? before : view);
  const last = $derived(table.latest('played'));
  const sealed = $derived(table.mine(view.sealed));

  const BOOSTS = ['+1', '+2'] as const;
  let boosts = $state<string[]>([]);
  /** Both at once are played as one. */
  const boost = $derived(boosts.length > 1 ? '+3' : BOOSTS.find((each) => boosts.includes(each)));
  const play = new Draft(
    () => table,
    () => (boost ? 'play CARD BOOST' : 'play CARD'),
  );
  const toggle = (each: string): void =>
    void (boosts = boosts.includes(each) ? boosts.filter((other) => other !== each) : [...boosts, each]);
</script>

{#snippet side(seat: number)}
  {const { discards } = $derived(sides[seat])}
  {const hand = $derived(
    sides[seat].hand.filter((card, at, all) => card !== played?.plays[seat].card || all.indexOf(card) !== at),
  )}
  <Seat
    {table}
    {seat}
    aside={seat === table.you && table.playing
      ? undefined
      : t('boosts', { boosts: sides[seat].boosts.join(' ') || t('no-boosts') })}
  >
    <span class="discards" role="group" aria-label={t('discards')}>
      {#if discards.length}<span class="label">{t('discards')}</span>{/if}
      {#each discards as value, at (at)}<Card {value} />{/each}
    </span>
  </Seat>
  <div class={['hand', { far: seat === far }]} role="group" aria-label={t('hand', { seat: table.who(seat) })}>
    {#each new Set(hand) as value (value)}
      <Pick draft={play} {value} enabled={seat === table.you && table.can('play CARD', value)}>
        <span class="held">
          <Card {value} />{#if copies(hand, value) > 1}<b class="small">×{copies(hand, value)}</b>{/if}
        </span>
      </Pick>
    {/each}
  </div>
{/snippet}

{@render side(far)}
<div class="felt stack">
  <div class="row centred clash">
    {#each [far, near] as seat (seat)}
      {const shown = $derived(
        (played ?? (table.over ? last : undefined))?.plays[seat] ?? view.sealed.at(seat),
      )}
      <span>
        {#if table.isAwaited(seat) && !played}<span class="place" role="img" aria-label={t('choosing')}
          ></span>{:else}{#key played}<Card
              value={shown?.card ?? null}
              badge={shown?.boost ?? undefined}
              flips={!!played}
            />{/key}{/if}
        <span class="label one-line">{table.title(seat)}</span>
      </span>
    {/each}
  </div>
  {#if played}
    <p class="caption verdict">
      {played.winner === null ? t('tie') : t('takes-hand', { seat: table.who(played.winner) })}
    </p>
  {:else if last && !table.over}
    {const plays = $derived(
      [near, far].map(
        (seat) => `${table.title(seat)} ${last.plays[seat].card}${last.plays[seat].boost ?? ''}`,
      ),
    )}
    <p class="caption small muted">
      {t('last-hand', { plays: plays.join(', ') })}
    </p>
  {/if}
  {#if emergency && (played || !table.over)}
    <div class="emergency small arrives" role="status">
      {#each emergency.cards as value, at (at)}<Card {value} />{/each}
      <p>
        <b>{t('emergency')}</b>
        {t('must-win', { seat: table.who(emergency.owner), hands: emergency.chances })}
      </p>
    </div>
  {/if}
</div>
{@render side(near)}

{#if table.playing}
  <div class="actions">
    {#each BOOSTS as each (each)}
      <button
        data-slot="BOOST"
        value={each}
        aria-pressed={boosts.includes(each)}
        disabled={!table.can('play CARD BOOST', undefined, each)}
        onclick={() => toggle(each)}
      >
        {each}
      </button>
    {/each}
    <Confirm
      draft={play}
      rest={boost ? [boost] : []}
      idle={sealed ? t('sealed') : t('choose')}
      onsent={() => (boosts = [])}
    >
      {t('play', { card: `${play.value()}${boost ? ` ${boost}` : ''}` })}
    </Confirm>
  </div>
{/if}

<style>
  .hand {
    --size: clamp(2.8rem, 11cqi, 4.2rem);
    display: flex;
    justify-content: center;
  }

  .held {
    position: relative;
  }

  .held b {
    position: absolute;
    inset: auto 0 0;
    color: var(--night);
    line-height: 1.2;
  }

  .far {
    --size: clamp(1.9rem, 7cqi, 3rem);
  }

  .discards {
    --size: 1.15rem;
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    justify-content: end;
    max-width: 9.5rem;
  }

  .discards .label {
    width: 100%;
    text-align: right;
  }

  .felt {
    gap: 0.2rem;
    padding-block: 0.6rem 0.3rem;
  }

  .clash {
    --size: clamp(2.8rem, 10cqi, 4rem);
    gap: 2rem;
  }

  .clash > span {
    display: grid;
    justify-items: center;
  }

  .place {
    width: var(--size);
    height: calc(var(--size) * 1.4);
    border: 1px dashed var(--brass-deep);
    border-radius: 6px;
  }

  .emergency {
    --size: 1.7rem;
    display: flex;
    gap: 0.25rem;
    align-items: center;
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--garnet-light);
    border-radius: 10px;
    background: #0007;
    line-height: 1.25;
  }
</style>
