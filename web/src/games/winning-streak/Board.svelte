<script lang="ts">
  import { Confirm, Draft, Person, Pick, Seat, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Hand from './Hand.svelte';
  import type { Throw, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const THROWS: Throw[] = ['rock', 'paper', 'scissors'];
  const draft = new Draft(() => table, 'throw THROW against SEAT');
  const decided = $derived(table.revealing('thrown') ?? (table.over ? table.latest('thrown') : undefined));
  const drawn = $derived(table.revealing('drew'));
  const sealed = $derived(table.mine(view.sealed));

  /** The two who face each other, with what can be seen of their throws. */
  const bout = $derived.by((): [number, Throw | null][] => {
    if (decided)
      return [
        [decided.runner, decided.hand.throw],
        [decided.opponent, decided.hand.answer],
      ];
    if (drawn)
      return [
        [drawn.runner, drawn.throw],
        [drawn.opponent, drawn.throw],
      ];
    if (view.runner === null) return [];
    const opponent = view.order[view.runs[view.runner].hands.length];
    return [view.runner, opponent].map((seat) => [seat, view.sealed.at(seat) ?? null]);
  });

  const draws = $derived(
    view.most_draws ? t('drawn-of', { n: view.draws, most: view.most_draws }) : t('drawn', { n: view.draws }),
  );
  const facing = $derived(table.name(bout.find(([seat]) => seat !== table.you)?.[0] ?? 0));

  /** What someone has promised to throw against the viewer. */
  function promised(seat: number): string | undefined {
    const promises = table.promised(seat, 'throw THROW against SEAT');
    const latest = promises.findLast(([, against]) => against === table.name(table.you ?? 0));
    return latest && t('throw', { thrown: latest[0] ?? 'any' });
  }

  /** Which way a bot leans at first is known, and a person's side is their own affair. */
  const leaning = (seat: number): string | undefined =>
    !table.person(seat)?.bot
      ? undefined
      : table.seats[seat].backs === table.you
        ? t('friend')
        : table.near === table.you
          ? t('foe')
          : t('backs', { seat: table.who(table.seats[seat].backs) });
</script>

{#snippet run(seat: number)}
  {const { hands, best } = $derived(view.runs[seat])}
  <Seat {table} {seat} score={best} aside={t('best-streak', { best })} />
  <ol class="chain plain-list" aria-label={t('hands', { name: table.name(seat) })}>
    {#each view.order as opponent, at (opponent)}
      {const hand = $derived(hands.at(at))}
      <li class={{ won: hand?.won, lost: hand && !hand.won, linked: hand?.won && hands[at - 1]?.won }}>
        <span class="unseen">
          {t('hand', { name: table.name(opponent), result: hand ? (hand.won ? 'won' : 'lost') : 'waiting' })}
        </span>
        <span aria-hidden="true">{hand ? (hand.won ? '✓' : '✕') : at + 1}</span>
      </li>
    {/each}
  </ol>
{/snippet}

{@render run(table.far)}

<div class="felt stack">
  {#if bout.length}
    <div class="bout">
      {#each bout as [seat, thrown] (seat)}
        <div>
          {#key thrown}<span class="arrives"><Hand {thrown} /></span>{/key}
          <span class="label one-line">{table.title(seat)}</span>
        </div>
      {/each}
    </div>
  {/if}
  {#if decided}
    <p class="caption verdict">
      {decided.hand.won
        ? t('wins', { seat: table.who(decided.runner), streak: decided.streak })
        : t('loses', { seat: table.who(decided.runner) })}
    </p>
  {:else if drawn}
    <p class="caption verdict">{t('draw')}</p>
  {:else if view.runner === null}
    <p class="caption muted">
      {#if view.game > 1}{t('game', { n: view.game })}{/if}
      {table.near === table.you ? t('win-them-over') : t('this-order')}
    </p>
  {:else if promised(bout[1][0]) && bout[0][0] === table.you}
    <p class="caption">{t('promised', { name: facing, thrown: promised(bout[1][0]) ?? '' })}</p>
  {:else}
    <p class="caption muted">{view.draws ? draws : t('chant')}</p>
  {/if}
  <ol class="line huddle plain-list" aria-label={t('line')}>
    {#each view.order as seat, at (seat)}
      <li
        class={[
          'arrives',
          { up: bout.at(1)?.[0] === seat, friend: leaning(seat) && table.seats[seat].backs === table.near },
        ]}
      >
        <Person {table} {seat} note={promised(seat) ?? leaning(seat)} />
        <b class="place" aria-hidden="true">{at + 1}</b>
      </li>
    {/each}
  </ol>
  {#if view.returning.length}
    <p class="caption muted small">{t('returning', { seats: table.who(view.returning) })}</p>
  {/if}
</div>

{@render run(table.near)}

{#if table.offers('throw THROW against SEAT')}
  <div class="throws controls">
    {#each THROWS as thrown (thrown)}<Pick {draft} value={thrown}><Hand {thrown} /></Pick>{/each}
    <Confirm
      {draft}
      rest={[facing]}
      idle={sealed ? t('sealed', { thrown: t('throw', { thrown: sealed }) }) : t('pick')}
    >
      {t('confirm', { thrown: t('throw', { thrown: draft.value() ?? '' }) })}
    </Confirm>
  </div>
{/if}

<style>
  .felt {
    gap: 0.25rem;
    padding: 0.5rem;
  }

  .chain {
    display: flex;
    gap: 3px;
  }

  .chain li {
    position: relative;
    flex: 1;
    border: 1px solid var(--line);
    border-radius: 1rem;
    color: var(--muted);
    font-size: 0.75rem;
    text-align: center;
    transition: background 200ms var(--suspense);
  }

  .chain .won {
    border-color: var(--brass);
    background: var(--brass);
    color: var(--night);
  }

  .linked::before {
    position: absolute;
    inset: 30% auto 30% -6px;
    width: 8px;
    background: var(--brass);
    content: '';
  }

  .lost {
    background: var(--garnet-deep);
  }

  .bout {
    --size: clamp(3.5rem, 16cqi, 6.5rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: 0.4rem 15% 0;
  }

  .bout div {
    display: grid;
    justify-items: center;
  }

  .line {
    --size: clamp(1.9rem, 6cqi, 2.6rem);
  }

  .line li {
    --tint: var(--raised);
    position: relative;
    display: inline-flex;
    padding: 3px min(1.1cqi, 0.5rem);
    border-radius: 10px;
  }

  /* A note can name a competitor, which needs a second line. */
  .line li :global(.note) {
    overflow-wrap: normal;
    white-space: normal;
  }

  .line .friend {
    --tint: var(--brass-deep);
  }

  .place {
    position: absolute;
    top: calc(var(--size) - 0.7rem);
    left: calc(50% - var(--size) * 0.85);
    min-width: 1rem;
    border-radius: 0.5rem;
    background: var(--night);
    font-size: 0.7rem;
    line-height: 1rem;
    text-align: center;
  }

  .up {
    background: #ffffff1c;
  }

  .throws {
    --size: 2.6rem;
    background: var(--night);
    display: grid;
    grid-template-columns: repeat(3, auto) 1fr;
    gap: 0.25rem;
  }
</style>
