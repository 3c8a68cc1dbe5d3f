<script lang="ts">
  import Shield from '~icons/game-icons/checked-shield';
  import Swords from '~icons/game-icons/crossed-swords';
  import { Confirm, Crowd, Draft, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';
  import { VERBS } from './verbs';

  let { view, table }: BoardProps<Types> = $props();
  const { step, immune, named } = $derived(view);
  const draft = $derived(new Draft(() => table, VERBS[step]));
  const everyone = $derived(table.side('competitors'));
  const vote = $derived(table.mine(view.votes));

  // The chooser comes from the view, since by the day one who has sealed their choice is no longer awaited.
  const caption = $derived.by(() => {
    if (step === 'over') return '';
    if (step === 'spare') return t('sparing', { seat: table.who(view.winners[0]) });
    if (step === 'pick') return t('picking', { seat: table.who(named[0]) });
    if (table.offers('nominate SEAT')) return t('vote');
    const hasGuests = everyone.length > view.contestants.length;
    return t('voting', { hasGuests });
  });
  const votes = $derived(table.every('voted'));
  const tally = $derived(
    [...new Set(votes.map(({ seat }) => seat))]
      .map((seat) => ({ seat, voters: votes.filter((vote) => vote.seat === seat).map(({ by }) => by) }))
      .toSorted((a, b) => b.voters.length - a.voters.length),
  );
  const garnets = (seat: number): string => t('garnets', { n: table.seats[seat].garnets });
</script>

<div class="felt stack">
  <p class="caption">{caption}</p>
  {#if named.length}<section class="doomed">
      <h3><Swords /> {t('death-match')}</h3>
      <Crowd {table} seats={named} label={t('named')} note={garnets} />
      <ul class="plain-list small centred" aria-label={t('tally')}>
        {#each tally as { seat, voters } (seat)}
          <li><b>{t('votes-for', { n: voters.length, seat: table.who(seat) })}</b> {table.names(voters)}</li>
        {/each}
      </ul>
    </section>{/if}
  <Crowd
    {table}
    seats={view.contestants.filter((seat) => !immune.includes(seat) && !named.includes(seat))}
    label={t('exposed')}
    {draft}
    note={(seat) =>
      view.lowest.includes(seat) ? t('came-last', { isTied: view.lowest.length > 1 }) : garnets(seat)}
  />
  <section class="safe">
    <h3><Shield /> {t('immune')}</h3>
    <Crowd
      {table}
      seats={immune}
      label={t('immune')}
      note={(seat) => (view.winners.includes(seat) ? t('won') : t('spared'))}
    />
  </section>
</div>

{#if table.offers(VERBS[step])}
  <Confirm {draft} idle={vote === undefined ? t('tap-player') : t('sealed', { name: table.name(vote) })}>
    {t('confirm', { step, name: draft.value() ?? '' })}
  </Confirm>
{/if}

<style>
  /* Room for two figures of garnets under each name. */
  .felt :global(.huddle > *) {
    margin-inline: 0.3rem;
  }

  .felt {
    --size: clamp(2.6rem, 7cqi, 3.2rem);
    gap: 0.5rem;
    padding: 0.5rem;
  }

  section {
    min-height: 6.8rem;
    padding-top: 0.4rem;
    border: 1px solid;
    border-radius: 16px;
  }

  ul {
    padding: 0 0.5rem 0.4rem;
    color: var(--muted);
  }

  h3 {
    font-size: 1rem;
    text-align: center;
  }

  .safe {
    --tint: var(--brass-deep);
    background: #261d12;
    color: var(--brass);
  }

  .doomed {
    --tint: var(--garnet);
    background: #12060a;
    color: var(--garnet-light);
  }
</style>
