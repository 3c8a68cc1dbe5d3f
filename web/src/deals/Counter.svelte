<!-- Puts an offer, a secret or a gift together. It keeps its words when the player turns to someone else. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { TERMS } from '../api/notation';
  import type { DealsView, Listing, RoomView, Verb } from '../api/responses.gen';
  import { Stepper } from '../kit';
  import { t } from '../wording';
  import {
    described,
    formOf,
    garnetsForm,
    ME,
    negatedForm,
    Sentence,
    THEM,
    type Form,
    type Parties,
  } from './sentence.svelte';
  import SentenceField from './SentenceField.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    deals: DealsView;
    listings: Listing[];
    /** Nothing is drawn without them. */
    parties?: Parties;
  }

  let { connection, room, deals, listings, parties }: Props = $props();
  const NOTHING: Form = {
    label: t('nothing'),
    usage: TERMS.nothing,
    reads: t('do-nothing'),
    blanks: [],
    group: t('garnets'),
  };
  const MOST_ASKED = 20;
  const movesOf = (usages: string[]): Verb[] =>
    described(
      usages,
      listings.flatMap(({ moves }) => moves),
    );
  /** In a season, only those who are at the table or still in it. */
  const names = $derived.by(() => {
    const programme = room.scene?.programme;
    const isIn = (_: string, seat: number): boolean => !programme?.eliminated.includes(seat);
    const known = programme?.is_interval
      ? programme.names.filter(isIn)
      : room.scene?.seats.map(({ name }) => name);
    return deals.contacts.map(({ name }) => name).filter((name) => known?.includes(name));
  });

  const garnets = (purse: number): Form[] => [
    NOTHING,
    ...(purse ? [garnetsForm(t('pay-now', { amount: 'GARNETS' }), TERMS.now, purse)] : []),
    garnetsForm(
      room.scene?.programme
        ? t('pay-after', { amount: 'GARNETS' })
        : t('pay-by-the-end', { amount: 'GARNETS' }),
      TERMS.later,
      MOST_ASKED,
    ),
  ];
  const isGames = (verb: Verb): boolean =>
    listings[0].stakes !== 'season' && listings[0].moves.includes(verb);
  function vows(verbs: Verb[]): Form[] {
    const forms = verbs.map((verb) => formOf(verb, isGames(verb) ? t('in-this-game') : t('between-matches')));
    return [...forms, ...forms.map(negatedForm)];
  }
  const mine = new Sentence(() => [...garnets(deals.purse), ...vows(movesOf(deals.promisable))], THEM);
  // A sealed choice is what is most often bought, unless the match is over and the ceremony is next.
  const theirs = new Sentence(() => {
    const moves = movesOf(deals.contacts.find(({ name }) => name === parties?.them)?.promisable ?? []);
    const likeliest = moves.findLast((verb) => verb.is_sealed && isGames(verb));
    return [
      ...vows(likeliest ? [likeliest, ...moves.filter((verb) => verb !== likeliest)] : moves),
      ...garnets(MOST_ASKED),
    ];
  }, ME);
  const fact = new Sentence(
    () =>
      described(
        deals.tellable,
        listings.flatMap(({ facts }) => facts),
      ).map((verb) => formOf(verb, t('facts'))),
    ME,
  );

  const kinds = $derived([
    'offer',
    ...(deals.tellable.length ? ['tell'] : []),
    ...(deals.purse ? ['give'] : []),
  ]);
  let chosen = $state('offer');
  const kind = $derived(kinds.includes(chosen) ? chosen : 'offer');
  const isPromise = $derived(theirs.form === NOTHING);
  let gift = $state(1);
</script>

{#if parties && room.scene?.prompt}
  {const { them } = $derived(parties)}
  {#if kind === 'offer'}
    <SentenceField sentence={theirs} label={t('they-will', { them })} {parties} {names} />
    <SentenceField sentence={mine} label={t('you-will')} {parties} {names} />
  {:else if kind === 'tell'}
    {#each deals.secrets as { text, words } (text)}
      <button class="secret small" onclick={() => connection.play('tell SEAT: FACT', them, text)}>
        {t('tell-secret', { secret: words })}
      </button>
    {/each}
    <SentenceField sentence={fact} label={t('claim')} {parties} {names} />
  {:else}
    <Stepper bind:value={gift} low={1} high={deals.purse} label={t('garnets')} />
  {/if}
  <div class="actions">
    {#each kinds.filter((other) => other !== kind) as other (other)}
      <button class="quiet" onclick={() => (chosen = other)}>{t('kind', { kind: other })}…</button>
    {/each}
    {#if kind === 'offer'}
      <button
        class="primary"
        onclick={() =>
          isPromise
            ? connection.play('promise SEAT: TERM', them, mine.write(parties))
            : connection.play('deal SEAT: TERM for TERM', them, mine.write(parties), theirs.write(parties))}
      >
        {isPromise ? t('promise') : mine.form === NOTHING ? t('ask') : t('offer')}
      </button>
    {:else if kind === 'tell'}
      <button class="primary" onclick={() => connection.play('tell SEAT: FACT', them, fact.write(parties))}>
        {t('say-it')}
      </button>
    {:else}
      <button
        class="primary"
        onclick={() => connection.play('give GARNETS to SEAT', gift, them).then(() => (chosen = 'offer'))}
      >
        {t('give', { n: gift })}
      </button>
    {/if}
  </div>
{/if}

<style>
  .actions > button {
    min-height: 40px;
  }

  .quiet {
    flex-grow: 0;
  }

  .secret {
    justify-content: start;
    min-height: 38px;
    padding: 0.2rem 0.6rem;
    font-weight: 400;
    text-align: left;
  }
</style>
