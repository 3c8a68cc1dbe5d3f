<!-- The ten templates, with their blanks to fill. -->
<script lang="ts">
  import { Act, Dialog, type Table } from '../../kit';

  let { table, onclose }: { table: Table; onclose: () => void } = $props();

  type Blank = [value: string, words: string][];
  const COLOURS = ['red', 'blue', 'green', 'yellow'];
  const plain = (values: (string | number)[]): Blank => values.map((value) => [String(value), String(value)]);
  const signed = (most: number): Blank =>
    Array.from({ length: 2 * most + 1 }, (_, at) => most - at)
      .filter(Boolean)
      .map((points) => [String(points), points > 0 ? `+${points}` : `−${-points}`]);

  /** Each template's keyword, and its sentence with the blanks in the move's order. */
  const TEMPLATES: [string, (string | Blank)[]][] = [
    ['value', ['At the end, each', plain(COLOURS), 'chip scores', signed(3)]],
    [
      'bonus',
      [
        'At the end,',
        signed(5),
        'for',
        [
          ['single', 'only one colour'],
          ['each', 'one of each colour'],
          ['wild', 'a wild card'],
        ],
      ],
    ],
    [
      'return',
      [
        'Once, everyone hands back',
        [...COLOURS.map((colour): Blank[0] => [colour, `a ${colour} chip`]), ['wild', 'a wild card']],
      ],
    ],
    ['relief', ['Once, those with at most', plain([4, 5, 3, 2, 1, 0]), 'chips choose one more']],
    [
      'reward',
      [
        'Gain a chip when',
        [
          ['passing', 'your bill passes'],
          ['wild', 'you use a wild card'],
          ['broke', 'you lose your last'],
        ],
      ],
    ],
    ['pay', ['Voters on the', plain(['passing', 'rejecting']), 'side gain a chip if it prevails']],
    ['tithe', ['On gaining a', plain(COLOURS), 'chip, give a chip away']],
    [
      'exchange',
      [
        [
          ['1', '1 chip'],
          ['2', '2 chips'],
          ['3', '3 chips'],
          ['wild', 'A wild card'],
        ],
        'can be exchanged for any chip',
      ],
    ],
    ['override', [plain([4, 2, 3, 5, 6, 7, 8]), 'approvals pass a bill despite a veto']],
    [
      'reform',
      [
        'From now on,',
        [
          ['ban', 'nobody signs or vetoes'],
          ['choose', 'gained chips are chosen'],
          ['share', 'wild cards can be given'],
        ],
      ],
    ],
  ];

  const filled = $state(
    TEMPLATES.map(([, parts]) => parts.map((part) => (typeof part === 'string' ? '' : part[0][0]))),
  );
</script>

<Dialog title="Draft a bill" {onclose}>
  {#each TEMPLATES as [keyword, parts], template (keyword)}
    <div class="bill small" role="group" aria-label="The {keyword} bill">
      <p>
        {#each parts as part, at (at)}
          {#if typeof part === 'string'}<span>{part}</span>{:else}
            <select aria-label="Blank" bind:value={filled[template][at]}>
              {#each part as [value, words] (value)}<option {value}>{words}</option>{/each}
            </select>
          {/if}
        {/each}
      </p>
      <Act
        {table}
        verb="propose {keyword}"
        values={filled[template].filter(Boolean)}
        primary
        onsent={onclose}
      >
        Propose
      </Act>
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
