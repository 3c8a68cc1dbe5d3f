<script lang="ts">
  import Syringe from '~icons/game-icons/syringe';
  import { Act, Dealings, Garnets, Offer, Sure, warnBeforeDone, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Ring from './Ring.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const me = $derived(table.mine(view.players));
  const period = $derived(Math.min(view.census.length + 1, view.periods));
  const counted = $derived(table.revealing('counted'));
  const dealings = new Dealings(
    () => table,
    () => view.offers,
  );

  /** An earlier period that the player is looking back at. */
  let recalled = $state<number>();
  const hasTouched = $derived(
    view.touches.some((touch) => touch.period === period && touch.pair.some((seat) => seat === table.you)),
  );
  const hint = $derived(
    me?.began_as_zombie ? t('hint-zombie') : hasTouched ? t('hint-touched') : t('hint-untouched'),
  );

  warnBeforeDone(() => {
    if (!me || me.began_as_zombie || hasTouched) return undefined;
    return t('warning');
  });
</script>

<div class="periods" role="group" aria-label={t('periods')}>
  {#each { length: view.periods }, at (at)}
    {const zombies = $derived(view.census.at(at))}
    <button
      aria-pressed={(recalled ?? period) === at + 1}
      disabled={at >= period}
      onclick={() => (recalled = at + 1 === period ? undefined : at + 1)}
    >
      <span>{t('period', { n: at + 1 })}</span>
      <b>{zombies === undefined ? (at + 1 === period ? t('now') : '·') : t('zombies', { n: zombies })}</b>
    </button>
  {/each}
</div>

<div class="felt">
  <Ring {view} {table} {dealings} period={recalled ?? period} />
  {#if counted}
    <p class="count verdict">
      {t('humans', { n: counted.humans })}<br />{t('zombies', { n: counted.zombies })}
    </p>
  {/if}
  <ul class="unseen" aria-label={t('touches')}>
    {#each view.touches as touch, at (at)}<li>
        {t('touched', { n: touch.period, pair: table.names(touch.pair) })}
      </li>{/each}
  </ul>
</div>

{#if me && table.playing && table.you !== null}
  <Offer {dealings} {hint}>
    {#snippet terms()}{t('terms')}{/snippet}
    {#snippet accept(name)}
      <Act {table} verb="touch SEAT" values={[name]} primary onsent={dealings.turnAway}>{t('touch')}</Act>
    {/snippet}
    {#snippet propose(name)}
      <button onclick={dealings.turnAway}>{t('back')}</button>
      <Act {table} verb="touch SEAT" values={[name]} primary onsent={dealings.turnAway}>{t('reach')}</Act>
    {/snippet}
  </Offer>
  {const covers = $derived(
    me.uncovered.length ? t('cure-covers', { seats: table.who(me.uncovered) }) : t('cure-covers-nothing'),
  )}
  <div class="actions">
    <Sure {table} verb="cure" title={t('take-cure')} warning="{covers} {t('cure-warning')}">
      <Syringe />
      {t('cure', { n: me.cures })}
    </Sure>
    <Sure
      {table}
      verb="buy"
      title={t('buy-cure')}
      warning={t('buy-warning', { price: view.cure_price, n: table.seats[table.you].garnets })}
    >
      {t('buy')}
      <Garnets amount={view.cure_price} />
    </Sure>
  </div>
  <p class="caption muted small">
    {me.began_as_zombie ? t('began-zombie') : `${t('began-human')} ${covers}`}
  </p>
{/if}

<style>
  .periods {
    display: flex;
    gap: 0.3rem;
    overflow-x: auto;
  }

  .periods button {
    display: grid;
    flex: 1;
    gap: 0;
    padding: 0.1rem 0.4rem;
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.15;
    white-space: nowrap;
  }

  .felt {
    position: relative;
    padding: 0.25rem;
  }

  .count {
    position: absolute;
    top: 50%;
    left: 50%;
    padding: 0.6rem 1rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--night);
    font-size: 1.3rem;
    text-align: center;
    translate: -50% -50%;
  }
</style>
