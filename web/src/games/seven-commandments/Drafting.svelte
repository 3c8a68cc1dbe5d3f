<!-- The ten templates, with their blanks to fill. -->
<script lang="ts">
  import type { MoveUsage, MoveValues, Word } from '../../api/notation';
  import { Act, Dialog, type Table } from '../../kit';
  import { unchecked } from '../../kit/table';
  import type { Colour, Side, Token, Types } from './types.gen';

  let { table, onclose }: { table: Table<Types>; onclose: () => void } = $props();

  /** The choices for one slot. The first is chosen to begin with. */
  type Blank<Value = Word> = [value: Value, words: string][];
  type Blanks<Values> = { [At in keyof Values]: Blank<Values[At]> };

  /** `phrases` are the sentence's words before each blank, and after the last. */
  function template<Usage extends MoveUsage<Types>>(
    name: string,
    verb: Usage,
    phrases: string[],
    blanks: NoInfer<Blanks<MoveValues<Types, Usage>>>,
  ) {
    return { name, verb, phrases, blanks: blanks as Blank[] };
  }

  const COLOURS: Colour[] = ['red', 'blue', 'green', 'yellow'];
  /** The count that a bill starts from, if it is on offer. */
  const USUAL_COUNT = 4;
  const plain = <Value extends Word>(values: Value[]): Blank<Value> =>
    values.map((value) => [value, String(value)]);
  const signed = (numbers: number[]): Blank<number> =>
    numbers.toReversed().map((points) => [points, points > 0 ? `+${points}` : `−${-points}`]);
  const counts = (numbers: number[]): Blank<number> =>
    plain(numbers.toSorted((a, b) => Number(b === USUAL_COUNT) - Number(a === USUAL_COUNT)));

  const templates = $derived([
    template(
      'value',
      'propose value COLOUR by POINTS',
      ['At the end, each', 'chip scores'],
      [plain(COLOURS), signed(table.numbers('propose value COLOUR by POINTS', 1))],
    ),
    template(
      'bonus',
      'propose bonus POINTS for HOLDING',
      ['At the end,', 'for'],
      [
        signed(table.numbers('propose bonus POINTS for HOLDING')),
        [
          ['single', 'only one colour'],
          ['each', 'one of each colour'],
          ['wild', 'a wild card'],
        ],
      ],
    ),
    template(
      'return',
      'propose return TOKEN',
      ['Once, everyone hands back'],
      [[...COLOURS.map((colour): [Token, string] => [colour, `a ${colour} chip`]), ['wild', 'a wild card']]],
    ),
    template(
      'relief',
      'propose relief CHIPS',
      ['Once, those with at most', 'chips choose one more'],
      [counts(table.numbers('propose relief CHIPS').toReversed())],
    ),
    template(
      'reward',
      'propose reward OCCASION',
      ['Gain a chip when'],
      [
        [
          ['passing', 'your bill passes'],
          ['wild', 'you use a wild card'],
          ['broke', 'you lose your last'],
        ],
      ],
    ),
    template(
      'pay',
      'propose pay SIDE',
      ['Voters on the', 'side gain a chip if it prevails'],
      [plain<Side>(['passing', 'rejecting'])],
    ),
    template('tithe', 'propose tithe COLOUR', ['On gaining a', 'chip, give a chip away'], [plain(COLOURS)]),
    template(
      'exchange',
      'propose exchange PRICE',
      ['', 'can be exchanged for any chip'],
      [
        [
          ['1', '1 chip'],
          ['2', '2 chips'],
          ['3', '3 chips'],
          ['wild', 'A wild card'],
        ],
      ],
    ),
    template(
      'override',
      'propose override VOTES',
      ['', 'approvals pass a bill despite a veto'],
      [counts(table.numbers('propose override VOTES'))],
    ),
    template(
      'reform',
      'propose reform REFORM',
      ['From now on,'],
      [
        [
          ['ban', 'nobody signs or vetoes'],
          ['choose', 'gained chips are chosen'],
          ['share', 'wild cards can be given'],
        ],
      ],
    ),
  ]);
  const chosen = $state<Partial<Record<string, Word>>>({});
</script>

<Dialog title="Draft a bill" {onclose}>
  {#each templates as { name, verb, phrases, blanks } (name)}
    {const values = $derived(blanks.map((blank, at) => chosen[`${name} ${at}`] ?? blank.at(0)?.[0]))}
    <div class="bill small" role="group" aria-label="The {name} bill">
      <p>
        {#each phrases as phrase, at (at)}
          {#if phrase}<span>{phrase}</span>{/if}
          {#if at < blanks.length}
            <select
              aria-label="Blank"
              bind:value={() => values[at], (value) => (chosen[`${name} ${at}`] = value)}
            >
              {#each blanks[at] as [value, words] (value)}<option {value}>{words}</option>{/each}
            </select>
          {/if}
        {/each}
      </p>
      <Act table={unchecked(table)} {verb} {values} primary onsent={onclose}>Propose</Act>
    </div>
  {/each}
  <p class="small muted">A bill that is in force cannot be proposed.</p>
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
