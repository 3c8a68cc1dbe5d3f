<!-- Puts together any offer, promise, fact or gift that the game's notation allows. -->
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
  import SentenceChips from './SentenceChips.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    deals: DealsView;
    listings: Listing[];
    parties: Parties;
    onclose: () => void;
  }

  let { connection, room, deals, listings, parties, onclose }: Props = $props();
  const { them } = $derived(parties);
  const NOTHING: Form = { label: t('nothing'), usage: TERMS.nothing, reads: t('do-nothing'), blanks: [] };
  const MOST_ASKED = 20;
  /** In a season, only those who are at the table or still in it. */
  const names = $derived.by(() => {
    const programme = room.scene?.programme;
    const isIn = (_: string, seat: number): boolean => !programme?.eliminated.includes(seat);
    const known = programme?.is_interval
      ? programme.names.filter(isIn)
      : room.scene?.seats.map(({ name }) => name);
    return deals.contacts.map(({ name }) => name).filter((name) => known?.includes(name));
  });

  const formsOf = (usages: string[], verbs: (listing: Listing) => Verb[]): Form[] =>
    described(usages, listings.flatMap(verbs)).map(formOf);
  const payNow = (most: number): Form[] =>
    most ? [garnetsForm((amount) => t('pay-now', { amount }), TERMS.now, most)] : [];
  function promises(usages: string[]): Form[] {
    const forms = formsOf(usages, ({ moves }) => moves);
    const later = (amount: number | string): string =>
      room.scene?.programme ? t('pay-after', { amount }) : t('pay-by-the-end', { amount });
    return [...forms, ...forms.map(negatedForm), garnetsForm(later, TERMS.later, MOST_ASKED)];
  }

  const theirs = new Sentence(
    () => [
      ...promises(deals.contacts.find(({ name }) => name === them)?.promisable ?? []),
      ...payNow(MOST_ASKED),
    ],
    ME,
  );
  const mine = new Sentence(() => [NOTHING, ...payNow(deals.purse), ...promises(deals.promisable)], THEM);
  const promise = new Sentence(() => promises(deals.promisable), THEM);
  const fact = new Sentence(() => formsOf(deals.tellable, ({ facts }) => facts), ME);
  let gift = $state(1);

  const kinds = $derived([
    'offer',
    'promise',
    ...(deals.tellable.length ? ['tell'] : []),
    ...(deals.purse ? ['give'] : []),
  ]);
  let chosen = $state('offer');
  const kind = $derived(kinds.includes(chosen) ? chosen : 'offer');
  const isComplete = $derived(
    { offer: theirs.isChosen && mine.isChosen, promise: promise.isChosen, tell: fact.isChosen }[kind] ?? true,
  );

  function play(): Promise<boolean> {
    if (kind === 'give') return connection.play('give GARNETS to SEAT', gift, them);
    if (kind === 'tell') return connection.play('tell SEAT: FACT', them, fact.write(parties));
    if (kind === 'promise') return connection.play('promise SEAT: TERM', them, promise.write(parties));
    return connection.play('deal SEAT: TERM for TERM', them, mine.write(parties), theirs.write(parties));
  }
</script>

<div class="choices" role="group" aria-label={t('what-to-say')} tabindex="-1" {@attach (row) => row.focus()}>
  {#each kinds as each (each)}
    <button aria-pressed={each === kind} onclick={() => (chosen = each)}>{t('kind', { kind: each })}</button>
  {/each}
</div>
<div class="sheet stack">
  {#if kind === 'offer'}
    <SentenceChips sentence={theirs} label={t('they-will', { them })} {parties} {names} />
    {#if theirs.isChosen}<SentenceChips sentence={mine} label={t('you-will')} {parties} {names} />{/if}
  {:else if kind === 'promise'}
    <SentenceChips sentence={promise} label={t('you-will')} {parties} {names} />
  {:else if kind === 'tell'}
    <SentenceChips sentence={fact} label={t('claim')} {parties} {names} />
  {:else}
    <Stepper bind:value={gift} low={1} high={deals.purse} label={t('garnets')} />
  {/if}
</div>
<div class="actions">
  <button onclick={onclose}>{t('cancel')}</button>
  <button class="primary" disabled={!isComplete} onclick={async () => (await play()) && onclose()}>
    {t('send', { kind, n: gift })}
  </button>
</div>

<style>
  .choices {
    outline: none;
  }

  .sheet {
    flex: 1 1 0;
    margin-inline: -5px;
    padding: 5px;
    overflow-y: auto;
  }
</style>
