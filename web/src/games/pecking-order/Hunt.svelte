<!-- The board of Food Chain and of Layoff: a map of places, and the player's card. -->
<script lang="ts">
  import {
    Confirm,
    Dialog,
    Draft,
    Face,
    Person,
    Pick,
    Stages,
    warnBeforeDone,
    type BoardProps,
  } from '../../kit';
  import { t } from '../../wording';
  import type { Types as Wild } from '../food-chain/types.gen';
  import type { Types as Office } from '../layoff/types.gen';
  import type { Look } from './look';
  import RoleCard from './RoleCard.svelte';
  import { placeName, roleName } from './words';

  /** The verbs of either theme, whatever its roles and places. Each theme has one of the two attacks. */
  interface Types {
    view: (Wild | Office)['view'];
    event: (Wild | Office)['event'];
    moves: Record<'disguise ROLE' | 'predict ROLE' | 'peek SEAT' | 'go PLACE', [string]> &
      Partial<Record<`${Look['verb']} SEAT`, [string]>>;
    facts: { 'am ROLE': [string] };
  }

  let { view, table, look }: BoardProps<Types> & { look: Look } = $props();
  const { stage } = $derived(view);
  const { setting } = $derived(look);
  const everyone = $derived(table.everyone);
  const round = $derived(view.rounds.at(-1));
  const own = $derived(view.table.find(({ role }) => role === table.mine<string>(view.roles)));
  const attack = $derived(`${look.verb} SEAT` as const);
  const go = new Draft(() => table, 'go PLACE');
  const person = $derived(new Draft(() => table, stage === 'peeking' ? 'peek SEAT' : attack));
  const choice = $derived((['disguise ROLE', 'predict ROLE'] as const).find((verb) => table.offers(verb)));
  const role = $derived(new Draft(() => table, choice ?? 'disguise ROLE'));
  const chosen = $derived({
    disguise: table.mine<string>(view.disguises),
    predict: table.mine<string>(view.predictions),
  });
  const going = $derived(look.places.find(({ id }) => id === table.mine<string>(view.going)));
  const open = $derived(look.places.filter(({ id }) => table.offers('go PLACE', id)));
  let listing = $state(false);

  const living = $derived(everyone.filter((seat) => !view.out.includes(seat)));
  /** Those who were out before the last round, and are back in at the end. */
  const reinstated = $derived(table.over && round ? living.filter((seat) => !round.places[seat]) : []);
  const seen = (seat: number): string | undefined =>
    view.roles[seat] ?? view.peeks.find(({ at }) => at === seat)?.shown;
  function note(seat: number): string | undefined {
    const said = table.lastClaim(seat, 'am ROLE')?.[0];
    const known = seen(seat);
    return known ? roleName(known) : said && `“${roleName(said)}”`;
  }

  /** How the viewer went out. Everyone witnesses an attack that they make or suffer. */
  function fate(you: number): string {
    const attacks = view.rounds.flatMap(({ attacks }) => attacks);
    const killer = attacks.find(({ on, fate }) => on === you && fate === 'kill')?.by;
    if (killer !== undefined) return t('you-were-killed', { by: table.who(killer), setting });
    const target = attacks.find(({ by, fate }) => by === you && fate === 'backfire')?.on;
    if (target !== undefined) return t('you-backfired', { on: table.who(target), setting });
    return t('you-starved');
  }

  /** How near a role that must eat is to starving. */
  const hunger = $derived.by(() => {
    if (!own?.starves || table.over || !living.some((seat) => seat === table.you)) return '';
    const lastMeal = view.rounds.findLastIndex(({ attacks }) =>
      attacks.some(({ by, fate }) => by === table.you && fate === 'kill'),
    );
    return t('hunger', { rounds: Math.max(0, view.round - lastMeal - 1), limit: own.starves });
  });

  const caption = $derived.by(() => {
    if (table.over) return '';
    if (table.you !== null && view.out.includes(table.you)) {
      const isHopeless = own?.goal.type === 'survive' && !own.saved_by;
      return `${fate(table.you)} ${isHopeless ? t('cannot-win') : t('goal-counts')}`;
    }
    if (stage === 'preparing') return choice ? '' : t('preparing');
    if (stage === 'peeking') return table.offers('peek SEAT') ? t('peeking') : t('talking');
    if (stage === 'moving') return t('moving');
    return table.offers(attack) ? t('hunting', { setting }) : '';
  });

  warnBeforeDone(() => {
    if (!table.offers(attack) || !view.must_kill?.some((seat) => seat === table.you)) return undefined;
    return t('must-kill', { setting });
  });
</script>

{#snippet people(seats: number[])}
  <div class="people">
    {#each seats as seat (seat)}
      {const Icon = $derived(look.icons[seen(seat) ?? ''])}
      <span class="arrives">
        <Pick draft={person} value={table.name(seat)}>
          <Person {table} {seat} note={note(seat)}>
            {#if Icon}<Icon />{:else}<Face name={table.name(seat)} />{/if}
          </Person>
        </Pick>
      </span>
    {/each}
  </div>
{/snippet}

{#if own}
  <RoleCard
    card={own}
    {look}
    extra={chosen.disguise
      ? t('disguised', { role: roleName(chosen.disguise) })
      : chosen.predict
        ? t('predicted', { role: roleName(chosen.predict) })
        : hunger}
  />
{/if}

{#if choice}
  <div class="felt stack">
    <p class="caption small">
      {choice === 'disguise ROLE' ? t('ask-disguise') : t('ask-prediction')}
    </p>
    <div class="people">
      {#each view.table.filter((card) => card !== own) as card (card.role)}
        {const Icon = $derived(look.icons[card.role])}
        <Pick draft={role} value={card.role}>
          <span class="option small"><span aria-hidden="true"><Icon /></span>{roleName(card.role)}</span>
        </Pick>
      {/each}
    </div>
  </div>
  <Confirm draft={role} idle={chosen.disguise || chosen.predict ? t('chosen') : t('tap-role')}>
    {choice === 'disguise ROLE'
      ? t('disguise', { role: roleName(role.value() ?? '') })
      : t('predict', { role: roleName(role.value() ?? '') })}
  </Confirm>
{:else if stage === 'preparing' || stage === 'peeking'}
  <div class="felt">{@render people(everyone)}</div>
{:else}
  <Stages stages={view.last_round} at={view.round} />
  <div class="felt map">
    {#each look.places as { id, icon: Icon, tint } (id)}
      {const name = $derived(placeName(id))}
      <div class="place" style:--ground={tint} role="group" aria-label={name}>
        <Pick draft={go} value={id}>
          <span class="sign display">
            <span aria-hidden="true"><Icon /></span>
            {name}{#if own?.home === id}<i class="label">{t('home', { setting })}</i>{/if}
          </span>
        </Pick>
        {@render people(living.filter((seat) => round?.places[seat] === id))}
      </div>
    {/each}
  </div>
{/if}

{#if stage === 'hunting'}
  {#each round?.attacks.slice(-3) ?? [] as { by, on, fate } (by)}
    <p class={['small centred arrives', { error: fate !== 'nothing' }]}>
      {t('attacked', { by: table.who(by), on: table.who(on), fate, setting })}
    </p>
  {/each}
{/if}
{#if caption}<p class="caption small muted">{caption}</p>{/if}

{#if table.offers('go PLACE')}
  <Confirm
    draft={go}
    idle={going
      ? t('sealed', { place: placeName(going.id) })
      : open.length === 1
        ? t('must-go', { place: placeName(open[0].id) })
        : t('tap-place')}
  >
    {t('go', { place: placeName(go.value() ?? '') })}
  </Confirm>
{:else if table.offers('peek SEAT') || table.offers(attack)}
  <Confirm draft={person} idle={stage === 'peeking' ? t('tap-to-peek') : t('tap-to-attack', { setting })}>
    {const name = $derived(person.value() ?? '')}
    {stage === 'peeking' ? t('peek', { name }) : t('attack', { name, setting })}
  </Confirm>
{/if}

{#if reinstated.length}
  <div class="out" role="group" aria-label={t('reinstated')}>
    <span class="label">{t('reinstated')}</span>
    {@render people(reinstated)}
  </div>
{/if}
{#if table.you !== null}<button class="quiet roles small" onclick={() => (listing = true)}>
    {t('roles-in-play')}
  </button>{/if}

{#if view.out.length}
  <div class="out" role="group" aria-label={t('out', { setting })}>
    <span class="label">{t('out', { setting })}</span>
    {@render people(view.out)}
  </div>
{/if}

{#if listing}
  <Dialog title={t('roles-in-play')} onclose={() => (listing = false)}>
    {#each view.table as card (card.role)}<RoleCard {card} {look} />{/each}
  </Dialog>
{/if}

<style>
  .map {
    --size: clamp(1.9rem, 6cqi, 2.8rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
    padding: 0.3rem;
  }

  .place {
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 6.6rem;
    border: 1px solid #ffffff22;
    border-radius: 16px;
    background: radial-gradient(ellipse at 50% 0, var(--ground), #120d10 130%);
  }

  .place:nth-child(odd):last-child {
    grid-column: span 2;
  }

  .sign {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }

  .sign span {
    display: flex;
    font-size: 1.2rem;
  }

  .sign i {
    color: var(--brass);
    font-family: var(--text);
    font-style: normal;
  }

  .people {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    align-items: start;
  }

  .people > span {
    display: flex;
  }

  .option {
    display: grid;
    justify-items: center;
    width: 4.4rem;
  }

  .option span {
    font-size: 1.5rem;
  }

  /* Room for the longest role's name. */
  @container (min-width: 34rem) {
    .felt :global(.person),
    .out :global(.person) {
      min-width: 4.8rem;
    }
  }

  .out {
    --size: 1.9rem;
    --tint: #000;
    text-align: center;
  }

  :global([data-tight]) .place {
    min-height: 0;
  }

  :global([data-tight]) .roles.quiet.small {
    min-height: 26px;
  }
</style>
