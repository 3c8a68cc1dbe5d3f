<!-- The ten templates, with their blanks to fill. -->
<script lang="ts">
  import type { MoveUsage, MoveValues, Word } from '../../api/notation';
  import { Act, Dialog, type Table } from '../../kit';
  import { unchecked } from '../../kit/table';
  import { Rich, slot, t } from '../../wording';
  import { COLOURS, PRICES } from './constants.gen';
  import type { Holding, Occasion, Reform, Side, Token, Types } from './types.gen';
  import { tokenName } from './words';

  let { table, onclose }: { table: Table<Types>; onclose: () => void } = $props();

  /** The choices for one slot. The first is chosen to begin with. */
  type Blank<Value = Word> = [value: Value, words: string][];
  type Blanks<Values> = { [At in keyof Values]: Blank<Values[At]> };

  /** `sentence` has a slot for each blank. */
  function template<Usage extends MoveUsage<Types>>(
    name: string,
    verb: Usage,
    sentence: string,
    blanks: NoInfer<Blanks<MoveValues<Types, Usage>>>,
  ) {
    return { name, verb, sentence, blanks: blanks as Blank[] };
  }

  const [first, second] = [slot('first'), slot('second')];
  /** The count that a bill starts from, if it is on offer. */
  const USUAL_COUNT = 4;
  const worded = <Value extends Word>(
    values: readonly Value[],
    words: (value: Value) => string,
  ): Blank<Value> => values.map((value) => [value, words(value)]);
  const signed = (numbers: number[]): Blank<number> =>
    numbers.toReversed().map((points) => [points, points > 0 ? `+${points}` : `−${-points}`]);
  const counts = (numbers: number[]): Blank<number> =>
    worded(
      numbers.toSorted((a, b) => Number(b === USUAL_COUNT) - Number(a === USUAL_COUNT)),
      String,
    );

  const templates = $derived([
    template('value', 'propose value COLOUR by POINTS', t('template-value', { first, second }), [
      worded(COLOURS, tokenName),
      signed(table.numbers('propose value COLOUR by POINTS', 1)),
    ]),
    template('bonus', 'propose bonus POINTS for HOLDING', t('template-bonus', { first, second }), [
      signed(table.numbers('propose bonus POINTS for HOLDING')),
      worded<Holding>(['single', 'each', 'wild'], (holding) => t('choice-holding', { holding })),
    ]),
    template('return', 'propose return TOKEN', t('template-return', { first }), [
      worded<Token>([...COLOURS, 'wild'], (token) =>
        token === 'wild' ? t('choice-wild') : t('choice-chip', { colour: tokenName(token) }),
      ),
    ]),
    template('relief', 'propose relief CHIPS', t('template-relief', { first }), [
      counts(table.numbers('propose relief CHIPS').toReversed()),
    ]),
    template('reward', 'propose reward OCCASION', t('template-reward', { first }), [
      worded<Occasion>(['passing', 'wild', 'broke'], (occasion) => t('choice-occasion', { occasion })),
    ]),
    template('pay', 'propose pay SIDE', t('template-pay', { first }), [
      worded<Side>(['passing', 'rejecting'], (side) => t('choice-side', { side })),
    ]),
    template('tithe', 'propose tithe COLOUR', t('template-tithe', { first }), [worded(COLOURS, tokenName)]),
    template('exchange', 'propose exchange PRICE', t('template-exchange', { first }), [
      worded([...PRICES.filter((price) => price !== 'wild'), 'wild' as const], (price) =>
        price === 'wild' ? t('choice-price-wild') : t('choice-price', { chips: Number(price) }),
      ),
    ]),
    template('override', 'propose override VOTES', t('template-override', { first }), [
      counts(table.numbers('propose override VOTES')),
    ]),
    template('reform', 'propose reform REFORM', t('template-reform', { first }), [
      worded<Reform>(['ban', 'choose', 'share'], (reform) => t('choice-reform', { reform })),
    ]),
  ]);
  const chosen = $state<Partial<Record<string, Word>>>({});
</script>

<Dialog title={t('draft')} {onclose}>
  {#each templates as { name, verb, sentence, blanks } (name)}
    {const values = $derived(blanks.map((blank, at) => chosen[`${name} ${at}`] ?? blank.at(0)?.[0]))}
    {#snippet menu(at: number)}
      <select
        aria-label={t('blank')}
        bind:value={() => values[at], (value) => (chosen[`${name} ${at}`] = value)}
      >
        {#each blanks[at] as [value, words] (value)}<option {value}>{words}</option>{/each}
      </select>
    {/snippet}
    <div class="bill small" role="group" aria-label={t('template-name', { name })}>
      <p>
        <Rich text={sentence}>
          {#snippet first()}{@render menu(0)}{/snippet}{#snippet second()}{@render menu(1)}{/snippet}
        </Rich>
      </p>
      <Act table={unchecked(table)} {verb} {values} primary onsent={onclose}>{t('propose')}</Act>
    </div>
  {/each}
  <p class="small muted">{t('in-force')}</p>
</Dialog>

<style>
  .bill {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .bill p {
    flex: 1;
    line-height: 1.7;
  }

  .bill :global(button) {
    padding-inline: 0.5rem;
  }

  .bill select {
    width: auto;
    min-height: 2rem;
    margin-inline: 0.25rem;
    padding: 0 0.2rem;
    color: var(--brass);
  }
</style>
