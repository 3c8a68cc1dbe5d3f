<script lang="ts">
  import { Act, Confirm, count, Draft, Pick, Seat, Stages, Sure, type BoardProps } from '../../kit';
  import Court from './Court.svelte';
  import Thumb from './Thumb.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { stage, king, rounds } = $derived(view);
  const SIGNALS = ['up', 'down'] as const;
  const everyone = $derived(table.side('competitors'));
  const size = $derived(everyone.length);
  const elect = new Draft(() => table, 'elect SEAT');
  const signal = new Draft(() => table, 'signal SIGNAL');
  const crown = new Draft(() => table, 'crown SEAT');
  const split = $derived(new Draft(() => table, 'split SEATS', [size]));
  const isSplitting = $derived(table.can('split SEATS'));

  const scored = $derived(table.inSuspense || stage === 'crowning' ? rounds.at(-1) : undefined);
  const group = $derived(
    scored?.group ?? (isSplitting ? everyone.filter((seat) => split.count(0, table.name(seat))) : view.group),
  );
  const draft = $derived(
    table.can('elect SEAT') ? elect : table.can('crown SEAT') ? crown : isSplitting ? split : undefined,
  );
  const ruler = (verb: string): string => table.does(king ?? 0, verb);

  const caption = $derived(
    {
      electing: 'Who will be the first king?',
      talking: 'Talk now. The signals that you choose next last two rounds.',
      signalling: 'Everyone chooses a signal in secret.',
      splitting: `${ruler('split')} the court in two.`,
      defying: `Will anyone defy the king? Treason costs ${count(view.price, 'garnet')}.`,
      crowning: table.over ? '' : `${ruler('name')} the next king.`,
    }[stage],
  );
  const vote = $derived(table.mine(view.votes));
</script>

<Stages stages={size} at={rounds.length - Number(!!scored)} />

<div class="felt stack">
  {#each [group, everyone.filter((seat) => !group.includes(seat))] as seats, at (at)}
    {#if seats.length || isSplitting}
      <Court
        {view}
        {table}
        {seats}
        label={group.length ? `Group ${at + 1}` : 'The court'}
        scorers={scored?.scorers ?? []}
        {draft}
        enabled={isSplitting || undefined}
      />
    {/if}
  {/each}
  {#if table.inSuspense && scored}
    <p class="caption verdict">{scored.scorers.length ? 'The minorities score' : 'Nobody scores'}</p>
  {:else}
    <p class="caption small">{caption}</p>
  {/if}
</div>

{#if table.offers('elect SEAT')}
  <Confirm
    draft={elect}
    idle={vote === undefined ? 'Tap your choice of king' : `Sealed: ${table.name(vote)}`}
  >
    Vote for {elect.value()}
  </Confirm>
{:else if table.offers('signal SIGNAL')}
  <div class="actions">
    {#each SIGNALS as value (value)}<Pick draft={signal} {value}>
        <span class="thumb"><Thumb signal={value} /></span>
      </Pick>{/each}
    <Confirm
      draft={signal}
      idle={table.mine(view.signals) ? `Sealed: ${table.mine(view.signals)}` : 'Pick a signal'}
    >
      Signal {signal.value()}
    </Confirm>
  </div>
{:else if table.offers('split SEATS')}
  <Confirm draft={split} idle="Tap players to move them across">
    Split {group.length} and {size - group.length}
  </Confirm>
{:else if table.offers('obey') || table.offers('treason')}
  <div class="actions">
    <Sure
      {table}
      verb="treason"
      title="Commit treason"
      warning="You change group, for {count(view.price, 'garnet')}. You can do it only once."
    />
    <Act {table} verb="obey" optional primary>Obey</Act>
  </div>
{:else if table.offers('crown SEAT')}
  <Confirm draft={crown} idle="Tap the next king">Crown {crown.value()}</Confirm>
{/if}

{#if table.you !== null && table.playing}
  <Seat
    {table}
    seat={table.you}
    score={view.points[table.you]}
    aside={view.traitors.includes(table.you) ? 'treason spent' : undefined}
  />
{/if}

{#if !scored && rounds.length % 2}
  {const { group: apart, scorers } = $derived(rounds[rounds.length - 1])}
  <div class="small muted">
    <span class="label">Last round, on the same signals</span>
    {#each [apart, everyone.filter((seat) => !apart.includes(seat))] as seats, at (at)}
      <p class="row">
        {#each seats as seat (seat)}<span class={{ scorer: scorers.includes(seat) }}>
            {table.title(seat)}{scorers.includes(seat) ? ' +1' : ''}
          </span>{/each}
      </p>
    {/each}
  </div>
{/if}
{#if !scored && rounds.length && !(rounds.length % 2)}
  <p class="small muted">
    Last round's points went to {table.names(rounds[rounds.length - 1].scorers) || 'nobody'}.
  </p>
{/if}
{#if king !== null && !table.over}
  <p class="small muted">
    Still to be king: {table.names(everyone.filter((seat) => !view.crowned.includes(seat))) || 'nobody'}.
  </p>
{/if}

<style>
  .felt {
    --size: clamp(2rem, 6.5cqi, 3rem);
    gap: 0.35rem;
    padding: 0.4rem 0.4rem 0.2rem;
  }

  .thumb {
    font-size: 1.9rem;
    line-height: 1;
  }

  .row {
    gap: 0 0.6rem;
    padding-block: 0.15rem;
    border-top: 1px solid var(--line);
  }

  .scorer {
    color: var(--brass);
    font-weight: 700;
  }
</style>
