<script lang="ts">
  import { Act, Confirm, Draft, Pick, Seat, Stages, Sure, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Court from './Court.svelte';
  import Thumb from './Thumb.svelte';
  import type { Types } from './types.gen';
  import { signalName } from './words';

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
  const ruler = $derived(table.who(king ?? 0));

  const caption = $derived(
    {
      electing: t('electing'),
      talking: t('talking'),
      signalling: t('signalling'),
      splitting: t('splitting', { king: ruler }),
      defying: t('defying', { price: view.price }),
      crowning: table.over ? '' : t('crowning', { king: ruler }),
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
        label={group.length ? t('group', { number: at + 1 }) : t('court')}
        scorers={scored?.scorers ?? []}
        {draft}
        enabled={isSplitting || undefined}
      />
    {/if}
  {/each}
  {#if table.inSuspense && scored}
    <p class="caption verdict">{scored.scorers.length ? t('minorities-score') : t('nobody-scores')}</p>
  {:else}
    <p class="caption small">{caption}</p>
  {/if}
</div>

{#if table.offers('elect SEAT')}
  <Confirm
    draft={elect}
    idle={vote === undefined ? t('tap-king') : t('sealed', { choice: table.name(vote) })}
  >
    {t('elect', { name: elect.value() ?? '' })}
  </Confirm>
{:else if table.offers('signal SIGNAL')}
  <div class="actions">
    {#each SIGNALS as value (value)}<Pick draft={signal} {value}>
        <span class="thumb"><Thumb signal={value} /></span>
      </Pick>{/each}
    <Confirm
      draft={signal}
      idle={table.mine(view.signals)
        ? t('sealed', { choice: signalName(table.mine(view.signals) ?? '') })
        : t('pick-signal')}
    >
      {t('send-signal', { signal: signalName(signal.value() ?? '') })}
    </Confirm>
  </div>
{:else if table.offers('split SEATS')}
  <Confirm draft={split} idle={t('tap-to-split')}>
    {t('split', { first: group.length, second: size - group.length })}
  </Confirm>
{:else if table.offers('obey') || table.offers('treason')}
  <div class="actions">
    <Sure {table} verb="treason" title={t('treason')} warning={t('treason-warning', { price: view.price })} />
    <Act {table} verb="obey" optional primary>{t('obey')}</Act>
  </div>
{:else if table.offers('crown SEAT')}
  <Confirm draft={crown} idle={t('tap-heir')}>{t('crown', { name: crown.value() ?? '' })}</Confirm>
{/if}

{#if table.you !== null && table.playing}
  <Seat
    {table}
    seat={table.you}
    score={view.points[table.you]}
    aside={view.traitors.includes(table.you) ? t('treason-spent') : undefined}
  />
{/if}

{#if !scored && rounds.length % 2}
  {const { group: apart, scorers } = $derived(rounds[rounds.length - 1])}
  <div class="small muted">
    <span class="label">{t('last-round')}</span>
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
    {t('last-scorers', { seats: table.who(rounds[rounds.length - 1].scorers) })}
  </p>
{/if}
{#if king !== null && !table.over}
  <p class="small muted">
    {t('heirs', { seats: table.who(everyone.filter((seat) => !view.crowned.includes(seat))) })}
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
