<script lang="ts">
  import {
    Act,
    Confirm,
    Crowd,
    Dialog,
    Draft,
    Pick,
    Seat,
    Stages,
    Stepper,
    Sure,
    type BoardProps,
  } from '../../kit';
  import { t } from '../../wording';
  import Podium from './Podium.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { phase, periods, standing } = $derived(view);
  const me = $derived(table.mine(view.voters));
  const isCampaign = $derived(phase.type === 'campaign');
  /** No poll follows the last period. */
  const isPolling = $derived(phase.type === 'campaign' && phase.period < periods);
  const stages = $derived([
    t('stage-talk'),
    t('stage-stand'),
    ...Array.from({ length: periods }, (_, at) => (at ? `${at + 1}` : t('stage-campaign'))),
    t('stage-vote'),
  ]);
  const stage = $derived(
    phase.type === 'campaign'
      ? 1 + phase.period
      : { talk: 0, nominations: 1, ballot: periods + 2, counted: periods + 3 }[phase.type],
  );
  const support = $derived(phase.type === 'counted' ? view.votes : view.polls.at(-1));
  const others = $derived(table.side('competitors').filter((seat) => !standing.includes(seat)));

  const choice = new Draft(() => table, 'vote CANDIDATE');
  const chosen = $derived(standing.find((seat) => table.name(seat) === choice.value()));
  const handover = new Draft(() => table, 'hand CHIPS of CANDIDATE to SEAT', [1, 1, 1]);
  let handing = $state<number>();
  let chips = $state(1);

  function hand(colour: number): void {
    handing = colour;
    handover.clear();
  }

  const caption = $derived.by(() => {
    if (phase.type === 'talk') return t('before-nominations');
    if (phase.type === 'nominations') return standing.length ? t('who-else') : t('nobody-stood');
    if (phase.type === 'counted') return t('votes');
    if (!view.polls.length) return t('no-poll');
    return isPolling ? t('poll', { n: view.polls.length }) : t('last-poll');
  });

  const note = (seat: number): string | undefined =>
    me?.vote === seat ? t('your-vote') : me?.favours === seat && isPolling ? t('favoured') : undefined;
</script>

<Stages {stages} at={stage} />

<div class="felt stack">
  <p class={['caption', table.inSuspense ? 'verdict' : 'muted']}>{caption}</p>
  <div class="hustings" role="group" aria-label={t('candidates')}>
    {#each standing as seat (seat)}
      <span class="arrives">
        <Pick
          draft={choice}
          value={table.name(seat)}
          enabled={table.playing && (isCampaign || table.can('vote CANDIDATE'))}
        >
          <Podium
            {table}
            {seat}
            support={support?.[seat]}
            most={Math.max(1, ...(support ?? []))}
            chips={stage > 1 ? me?.chips[seat] : undefined}
            note={note(seat)}
          />
        </Pick>
      </span>
    {/each}
  </div>
  <Crowd
    {table}
    seats={others}
    label={t('voters')}
    note={(seat) => (view.quit.includes(seat) ? t('has-quit') : undefined)}
  />
</div>

{#if table.playing && table.you !== null}
  {#if table.offers('stand')}
    <Sure {table} verb="stand" primary title={t('stand')} warning={t('stand-warning')} />
  {:else if phase.type === 'ballot'}
    <Confirm
      draft={choice}
      idle={me?.vote == null ? t('tap-to-vote') : t('sealed', { seat: table.who(me.vote) })}
    >
      {choice.value() === table.mine(table.seats)?.name
        ? t('vote-for-yourself')
        : t('vote-for', { name: choice.value() ?? '' })}
    </Confirm>
  {:else if isCampaign && chosen !== undefined}
    <div class="actions">
      {#if isPolling && me?.favours !== chosen}
        <Act {table} verb="poll CANDIDATE" values={[table.name(chosen)]} optional>{t('favour')}</Act>
      {/if}
      <button class="primary" data-leads-to="hand" disabled={!me?.chips[chosen]} onclick={() => hand(chosen)}>
        {me?.chips[chosen] ? t('hand-out') : t('no-chips')}
      </button>
    </div>
  {:else if isCampaign}
    <p class="caption muted">{isPolling ? t('hint') : t('hint-without-poll')}</p>
  {/if}
  <Seat {table} seat={table.you}>
    {#if table.offers('quit')}
      <Sure {table} verb="quit" title={t('quit')} warning={t('quit-warning')} />
    {/if}
  </Seat>
{/if}

{#if handing !== undefined && me?.chips[handing] && isCampaign}
  {const close = (): void => void (handing = undefined)}
  <Dialog title={t('hand-out-title', { seat: table.who(handing) })} onclose={close}>
    <Crowd
      {table}
      seats={table.side('competitors').filter((seat) => seat !== table.you)}
      label={t('to-whom')}
      draft={handover}
      at={2}
    />
    <Stepper bind:value={chips} low={1} high={me.chips[handing]} label={t('chips')} />
    {const to = $derived(handover.value(2))}
    <Act
      {table}
      verb="hand CHIPS of CANDIDATE to SEAT"
      values={[chips, table.name(handing), to]}
      primary
      onsent={close}
    >
      {to ? t('hand', { name: to, n: chips }) : t('choose-recipient')}
    </Act>
  </Dialog>
{/if}

<style>
  .felt {
    gap: 0.4rem;
    padding: 0.5rem;
  }

  .hustings {
    display: flex;
    flex-wrap: wrap;
    gap: 0 max(0px, 6cqi - 1.3rem);
    justify-content: center;
    min-height: 4rem;
    padding-bottom: 0.4rem;
    border-bottom: 2px solid var(--brass-deep);
  }
</style>
