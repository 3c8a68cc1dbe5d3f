<script lang="ts">
  import { Act, Confirm, Crowd, Draft, Seat, moveKey, type BoardProps } from '../../kit';
  import { allOf, t } from '../../wording';
  import Counter from './Counter.svelte';
  import Course from './Course.svelte';
  import Stick from './Stick.svelte';
  import type { Face, Piece, Step, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { order, stage } = $derived(view);
  const FACES: Face[] = ['blank', 'marked'];
  const thrown = $derived(
    table.revealing('thrown') ?? (stage === 'moving' ? table.latest('thrown') : undefined),
  );
  const throwValues = $derived(view.throw_values ?? []);
  const onlookers = $derived(table.side('helpers').filter((seat) => !view.partners.includes(seat)));
  const partner = new Draft(() => table, 'partner SEAT');

  const verb = (step: Step) => (step.short ? 'cut STATION by THROW' : 'move STATION by THROW');
  /** From the centre, the short way can be the same as going straight on. */
  const steps = $derived(
    view.steps
      .filter((step) => table.can(verb(step), step.from, step.steps))
      .filter(
        (step, at, all) =>
          at ===
          all.findIndex(
            ({ from, to, steps }) => from === step.from && to === step.to && steps === step.steps,
          ),
      ),
  );
  let chosen = $derived(steps.length === 1 ? steps[0] : undefined);

  /** More than this would push the course off a small phone. Each can still be chosen by its station. */
  const MOST_LISTED = 4;
  const listed = $derived(steps.length <= MOST_LISTED ? steps : steps.filter(({ to }) => to === chosen?.to));

  const face = (seat: number): Face | null =>
    thrown ? (thrown.blank.includes(seat) ? 'blank' : 'marked') : (view.sticks.at(seat) ?? null);
  const worth = (throws: string): string => (throws === 'back' ? '−1' : throws);
  const station = (name: string): string => t('station', { name });
  const place = (piece: Piece): string =>
    piece.type === 'on'
      ? t('piece-on', { station: station(piece.at) })
      : piece.type === 'home'
        ? t('home')
        : t('waiting');
  const wager = (seat: number): string | undefined => {
    const on = view.backers.findIndex((backers) => backers.includes(seat));
    return on < 0 ? undefined : t('wagered', { seat: table.who(on) });
  };
</script>

{#if order}
  <ol class="players plain-list" aria-label={t('order')}>
    {#each order as seat, player (seat)}
      {const claim = $derived(table.claim(seat, 'threw FACE'))}
      <li aria-current={(thrown ? thrown.seat === seat : view.turn === player) && !table.over}>
        <b>{table.title(seat)}</b>
        {#if claim}
          <b class="side says">“{t('face', { face: String(claim[0]) })}”</b>
        {:else}<span class="muted side">
            {player % 2 ? t('backs', { seat: table.who(order[3 - player]) }) : t('racing')}
          </span>{/if}
        <span
          class="yard"
          role="img"
          aria-label={t('pieces', { places: allOf(view.board.pieces[player].map(place)) })}
        >
          {#each view.board.pieces[player] as piece, at (at)}
            <span class={piece.type}><Counter {table} {order} {player} /></span>
          {/each}
        </span>
        {#key thrown}<span class={{ arrives: thrown }}><Stick face={face(seat)} /></span>{/key}
      </li>
    {/each}
  </ol>
{:else}
  {#each [table.near, table.far] as seat (seat)}
    {const ally = $derived(view.partners[seat])}
    <Seat {table} {seat} aside={ally === null ? undefined : t('with', { seat: table.who(ally) })} />
  {/each}
{/if}

<div class="felt stack">
  {#if order}
    <Course {view} {table} {steps} {chosen} onchoose={(step) => (chosen = step)} />
    {#if table.revealing('thrown') && thrown}
      <p class="caption verdict">
        {t('thrown', {
          seat: table.who(thrown.seat),
          steps: worth(thrown.steps),
          blanks: thrown.blank.length,
          again: throwValues.at(thrown.blank.length)?.throws_again ?? false,
        })}
      </p>
    {:else if !table.over}
      <p class="caption">
        {#if stage === 'wagering'}{t('wagering')}{:else}
          <span class="muted">
            {t('turn', { seat: table.who(order[view.turn]), moving: stage === 'moving' })}
          </span>
          {#each view.bank as banked, at (at)}<b class="banked arrives">{worth(banked)}</b>{/each}
        {/if}
      </p>
    {/if}
  {:else}
    <p class="caption muted">{t('partner-hint')}</p>
    <Crowd {table} seats={onlookers} label={t('partners')} draft={partner} />
  {/if}
</div>

{#if table.offers('abstain')}
  <div class="actions">
    {#each [0, 1] as seat (seat)}<Act {table} verb="wager on SEAT" values={[table.name(seat)]}>
        {t('wager', { name: table.name(seat) })}
      </Act>{/each}
    <Act {table} verb="abstain">{t('no-wager')}</Act>
  </div>
{:else if table.offers('partner SEAT')}
  <Confirm draft={partner} idle={t('tap-partner')}>{t('team-up', { name: partner.value() ?? '' })}</Confirm>
{:else if table.offers('throw FACE')}
  <table class="muted small centred">
    <tbody>
      <tr>
        <th scope="row">{t('blanks')}</th>{#each throwValues.keys() as blanks (blanks)}<td>
            {blanks}
          </td>{/each}
      </tr>
      <tr>
        <th scope="row">{t('move')}</th>{#each throwValues as value (value.steps)}<td>
            <b>{value.throws_again ? t('worth-again', { steps: worth(value.steps) }) : worth(value.steps)}</b>
          </td>{/each}
      </tr>
    </tbody>
  </table>
  <div class="actions">
    {#each FACES as face (face)}
      <button
        data-move={moveKey('throw FACE', [face])}
        aria-pressed={table.mine(view.sticks) === face}
        disabled={!table.can('throw FACE')}
        onclick={() => table.play('throw FACE', face)}
      >
        <span aria-hidden="true" class="sample"><Stick {face} /></span>
        {face === 'blank' ? t('blank') : t('marked')}
      </button>
    {/each}
  </div>
{:else if steps.length}
  <div class="row centred" role="group" aria-label={t('your-moves')}>
    {#each listed as step, at (at)}
      <button
        class="step"
        data-leads-to={moveKey(verb(step), [step.from, step.steps])}
        aria-pressed={step === chosen}
        onclick={() => (chosen = step)}
      >
        <b class="banked">{worth(step.steps)}</b>
        {step.to === step.from
          ? t('waste')
          : `${station(step.from)} → ${step.to ? station(step.to) : t('home')}`}
      </button>
    {/each}
  </div>
  {#if chosen}
    <Act {table} verb={verb(chosen)} values={[chosen.from, chosen.steps]} primary>{t('confirm')}</Act>
  {:else}
    <button class="asking" disabled>{t('tap-station')}</button>
  {/if}
{/if}

{#if order && onlookers.length}<Crowd {table} seats={onlookers} label={t('onlookers')} note={wager} />{/if}

<style>
  .felt {
    gap: 0;
    padding: 0.4rem;
  }

  .players {
    --size: 1.35rem;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.25rem;
  }

  .players li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    justify-items: center;
    padding: 0.2rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    font-size: 0.85rem;
    line-height: 1.15;
  }

  .players li > :is(b, .side) {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .side {
    font-size: 0.72rem;
  }

  .players [aria-current='true'] {
    border-color: var(--brass);
    background: #2b2113;
  }

  .yard,
  .yard > span,
  .sample {
    position: relative;
    display: flex;
    gap: 3px;
  }

  .on {
    opacity: 0.2;
  }

  .on :global(span) {
    font-size: 0;
  }

  .home::after {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: var(--good);
    color: var(--night);
    font-weight: 700;
    line-height: 1.35rem;
    text-align: center;
    content: '✓';
  }

  .banked {
    display: inline-block;
    min-width: 1.5em;
    margin-left: 0.3em;
    border-radius: 6px;
    background: var(--ivory);
    color: var(--night);
  }

  table {
    width: 100%;
    border-spacing: 0;
    line-height: 1.2;

    white-space: nowrap;
  }

  .step {
    padding: 0 0.6rem 0 0.2rem;
  }
  .says {
    color: var(--good);
  }
</style>
