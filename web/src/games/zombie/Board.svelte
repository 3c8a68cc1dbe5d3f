<script lang="ts">
  import Syringe from '~icons/game-icons/syringe';
  import { Act, count, Dealings, Garnets, Offer, Sure, warnBeforeDone, type BoardProps } from '../../kit';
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
    me?.began_as_zombie
      ? 'You are a zombie. Touch everyone that you can, without seeming to.'
      : hasTouched
        ? 'You have touched someone this period. Touch more for points, if you dare.'
        : 'Tap a player to touch. Touch nobody this period, and you turn.',
  );

  warnBeforeDone(() => {
    if (!me || me.began_as_zombie || hasTouched) return undefined;
    return 'You have touched nobody in this period. If it ends that way, you become a zombie and cannot be cured.';
  });
</script>

<div class="periods" role="group" aria-label="Periods">
  {#each { length: view.periods }, at (at)}
    {const zombies = $derived(view.census.at(at))}
    <button
      aria-pressed={(recalled ?? period) === at + 1}
      disabled={at >= period}
      onclick={() => (recalled = at + 1 === period ? undefined : at + 1)}
    >
      <span>Period {at + 1}</span>
      <b>{zombies === undefined ? (at + 1 === period ? 'now' : '·') : count(zombies, 'zombie')}</b>
    </button>
  {/each}
</div>

<div class="felt">
  <Ring {view} {table} {dealings} period={recalled ?? period} />
  {#if counted}
    <p class="count verdict">{count(counted.humans, 'human')}<br />{count(counted.zombies, 'zombie')}</p>
  {/if}
  <ul class="unseen" aria-label="Touches">
    {#each view.touches as touch, at (at)}<li>Period {touch.period}: {table.names(touch.pair)}</li>{/each}
  </ul>
</div>

{#if me && table.playing && table.you !== null}
  <Offer {dealings} {hint}>
    {#snippet terms()}a touch{/snippet}
    {#snippet accept(name)}
      <Act {table} verb="touch SEAT" values={[name]} primary onsent={dealings.turnAway}>Touch</Act>
    {/snippet}
    {#snippet propose(name)}
      <button onclick={dealings.turnAway}>Back</button>
      <Act {table} verb="touch SEAT" values={[name]} primary onsent={dealings.turnAway}>Hold out a hand</Act>
    {/snippet}
  </Offer>
  {const covers = $derived(
    me.uncovered.length
      ? `A cure now would undo a bite from ${table.names(me.uncovered)}.`
      : 'You have no recent touch that a cure would undo.',
  )}
  <div class="actions">
    <Sure
      {table}
      verb="cure"
      title="Take a cure"
      warning="{covers} It is spent either way, and you will not be told whether you needed it."
    >
      <Syringe /> Cure ({me.cures})
    </Sure>
    <Sure
      {table}
      verb="buy"
      title="Buy a cure"
      warning="It costs {view.cure_price} of your {count(
        table.seats[table.you].garnets,
        'garnet',
      )}. Nobody will know."
    >
      Buy one <Garnets amount={view.cure_price} />
    </Sure>
  </div>
  <p class="muted small centred">
    {me.began_as_zombie ? 'You began as a zombie, and cannot be cured.' : `You began as a human. ${covers}`}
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
