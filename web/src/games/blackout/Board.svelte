<script lang="ts">
  import Chair from '~icons/game-icons/wooden-chair';
  import { Act, Confirm, Crowd, Draft, Person, Stages, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const lit = $derived(table.revealing('lit'));
  const { stage, teams } = $derived(lit ? before : view);
  const everyone = $derived(table.everyone);
  const unpicked = $derived(everyone.filter((seat) => teams.every(({ members }) => !members.includes(seat))));
  const side = $derived(teams[1].members.some((seat) => seat === table.you) ? 1 : 0);
  const isTeamCaught = $derived(teams[side].members.every((seat) => view.caught.includes(seat)));
  const defender = $derived(lit?.defender ?? (stage === 'dark' && !table.over ? view.defender : null));

  /** The move for which players are tapped. In the dark, none is offered. */
  const VERBS = {
    polling: 'tip SEAT',
    picking: 'choose SEAT',
    freeing: 'free SEAT',
    huddle: 'plan SEATS',
    dark: 'free SEAT',
  } as const;
  const verb = $derived(VERBS[stage]);
  const draft = $derived(new Draft(() => table, verb, [verb === 'plan SEATS' ? Infinity : 1]));
  const vote = $derived(table.mine(view.votes));
  const choice = $derived(table.mine(view.choices));

  function note(seat: number): string | undefined {
    if (stage === 'polling' || stage === 'picking') return undefined;
    const { caught, crossing_points: points } = lit ? before : view;
    if (caught.includes(seat)) return t('is-caught');
    return points && t('next-points', { points: points[seat] });
  }

  const TIPS = ['crossing in round ROUND', 'staying in round ROUND'] as const;
  const tips = $derived(
    everyone.flatMap((seat) =>
      table
        .said(seat, 'facts')
        .filter((fact) => TIPS.some((tip) => table.factValues(fact, tip)?.[0] === view.round))
        .slice(-1),
    ),
  );
  /** By the day, nobody is awaited once the pick has been sealed. */
  const picker = $derived(everyone.find((seat) => table.isAwaited(seat)));
  const caption = $derived(
    {
      polling: t('polling'),
      picking: picker === undefined ? t('pick-sealed') : t('picking', { seat: table.who(picker) }),
      huddle: t('huddle', {
        seats: table.who(teams.flatMap(({ members }) => members.slice(view.round - 1, view.round))),
      }),
      dark: table.offers('call') ? t('in-chair') : t('dark'),
      freeing: t('freeing'),
    }[stage],
  );
</script>

{#snippet team(at: number)}
  {const { members, calls } = $derived(teams[at])}
  {#if members.length}
    <div class="team" style:--tint={at ? '#1d4a6b' : 'var(--garnet)'}>
      <p class="row">
        <b>
          {members.some((seat) => seat === table.you)
            ? t('your-team')
            : t('team-of', { name: table.name(members[0]) })}
        </b>
        {#if stage !== 'picking'}
          <span class="small muted">{t('calls-left', { calls })}</span>
          <b class="display score">{view.teams[at].points}</b>
        {/if}
      </p>
      <Crowd
        {table}
        seats={members.filter((seat) => seat !== defender && !lit?.crossers.includes(seat))}
        label={t('team-of', { name: table.name(members[0]) })}
        {draft}
        {note}
      />
    </div>
  {/if}
{/snippet}

{#if stage !== 'polling' && stage !== 'picking'}<Stages
    stages={teams[0].members.length}
    at={(lit ? before : view).round - 1}
  />{/if}

<div class={['felt stack', { dark: stage === 'dark' && !lit && !table.over }]}>
  {@render team(1 - side)}
  <div class={['middle', { line: stage !== 'polling' && stage !== 'picking' }]}>
    {#if defender !== null}
      <Person
        {table}
        seat={defender}
        note={lit ? (lit.called ? t('said-somebody') : t('said-nobody')) : undefined}
      >
        <Chair />
      </Person>
    {/if}
    {#if lit}
      <Crowd {table} seats={lit.crossers} label={t('crossers')} />
    {:else if stage === 'polling' || stage === 'picking'}
      <Crowd {table} seats={unpicked} label={t('unpicked')} {draft} />
    {/if}
  </div>
  {@render team(side)}
  {#if lit}
    <p class="caption verdict">
      {lit.crossers.length
        ? lit.called
          ? t('caught')
          : t('across')
        : lit.called
          ? t('false-call')
          : t('nobody-crossed')}
    </p>
  {:else if !table.over}
    <p class="caption small">{caption}</p>
  {/if}
</div>

{#if view.plan && table.playing && (stage === 'huddle' || table.offers('cross'))}
  <p class="small centred">
    <span class="label">{t('team-plan')}</span>
    {t('plan', { seats: table.who(view.plan) })}
  </p>
{/if}
{#each tips as { from, words } (from)}<p class="small centred muted">{t('tip', { from, words })}</p>{/each}

{#if table.offers('plan SEATS')}
  {#if !isTeamCaught}
    <p class="small centred muted">{t('plan-hint')}</p>
    <button disabled={!draft.isComplete()} onclick={() => draft.send()}>
      {draft.values().length ? t('send-plan', { names: draft.values().join(', ') }) : t('send-empty-plan')}
    </button>
  {/if}
{:else if table.offers('cross') || table.offers('clear')}
  {const isChair = $derived(table.offers('clear'))}
  <div class="actions">
    <Act {table} verb={isChair ? 'clear' : 'stay'} chosen={choice === false}>
      {isChair ? t('nobody-crossed') : t('stay')}
    </Act>
    <Act {table} verb={isChair ? 'call' : 'cross'} chosen={choice === true}>
      {isChair ? t('call') : t('cross')}
    </Act>
  </div>
{:else if table.offers(verb)}
  <Confirm {draft} idle={vote === undefined ? t('tap-player') : t('sealed', { name: table.name(vote) })}>
    {verb === 'choose SEAT'
      ? t('choose', { name: draft.value() ?? '' })
      : t('vote', { name: draft.value() ?? '' })}
  </Confirm>
{/if}

<style>
  .felt {
    --size: clamp(2.1rem, 7cqi, 3rem);
    gap: 0.25rem;
    padding: 0.5rem;
    transition: background 500ms;
  }

  .dark {
    border-color: #222;
    background: #030203;
  }

  .dark .team :global(.disc) {
    filter: brightness(0.45);
  }

  .team .row {
    padding-inline: 0.4rem;
  }

  .score {
    margin-left: auto;
    color: var(--brass);
    font-size: 1.5rem;
  }

  .middle {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 5rem;
  }

  .line {
    --tint: var(--raised);
    background: linear-gradient(90deg, transparent, #dcb76599, transparent) 0 1.6rem / 100% 3px no-repeat;
  }
</style>
