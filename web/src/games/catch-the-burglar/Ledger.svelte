<!-- Everything that is public: who lived where in each round, who left, and the tallies. -->
<script lang="ts">
  import { type Table } from '../../kit';
  import { allOf, Rich, slot, t } from '../../wording';
  import type { Record as History } from './types.gen';

  let { record, table }: { record: History; table: Table } = $props();

  const rounds = $derived.by(() => {
    let villages = record.first;
    return record.exiles.map((exiles, at) => {
      const lived = villages;
      const swap = (village: number): number[] =>
        lived[village].map((seat) => (seat === exiles[village] ? exiles[1 - village] : seat));
      villages = [swap(0), swap(1)];
      return { number: at + 1, lived, exiles, gold: at % 2 ? record.tallies.at(at >> 1)?.gold : undefined };
    });
  });
</script>

{#if rounds.length}
  <table>
    <caption class="small muted">
      <Rich text={t('legend', { large: slot('large'), small: slot('small') })}>
        {#snippet large()}<i class="home"></i>{/snippet}
        {#snippet small()}<i class="home small-village"></i>{/snippet}
      </Rich>
    </caption>
    <thead>
      <tr>
        <th><span class="unseen">{t('round')}</span></th>
        {#each table.everyone as seat (seat)}<th scope="col" aria-label={table.title(seat)}>
            {seat === table.you ? table.title(seat) : table.monogram(seat)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rounds.toReversed() as { number, lived, exiles, gold } (number)}
        {#if gold}
          <tr>
            <td colspan={table.seats.length + 1}>
              <div
                class="tally"
                role="img"
                aria-label={t('tally', { n: number, gold: allOf(gold.map(String)) })}
              >
                <span class="label">{t('tally-label')}</span>
                {#each gold as amount, at (at)}<b class="ingot arrives">{amount}</b>{/each}
              </div>
            </td>
          </tr>
        {/if}
        <tr>
          <th scope="row" class="muted">{number}</th>
          {#each table.everyone as seat (seat)}
            {const [isSmall, isExiled] = $derived([lived[1].includes(seat), exiles.includes(seat)])}
            <td>
              <i
                class={['home', { 'small-village': isSmall }]}
                role="img"
                aria-label={isExiled
                  ? t('exiled-from', { small: isSmall })
                  : t('lived-in', { small: isSmall })}
              >
                {isExiled ? (isSmall ? '↑' : '↓') : ''}
              </i>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.8rem;
    line-height: 1.3;
    table-layout: fixed;
    text-align: center;
  }

  :global(.on-stage) tr:nth-child(n + 5) {
    display: none;
  }

  th {
    position: relative;
    white-space: nowrap;
  }

  td {
    padding: 1px;
  }

  .home {
    display: inline-block;
    width: 1.1rem;
    height: 1.1rem;
    border: 2px solid #6a63b5;
    border-radius: 3px;
    background: #4a4391;
    font-style: normal;
    font-weight: 700;
    line-height: 0.8rem;
    vertical-align: middle;
  }

  .small-village {
    border-color: var(--muted);
    border-radius: 50%;
    background: none;
  }

  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }

  .tally .label {
    margin-right: auto;
    font-size: 0.66rem;
    letter-spacing: 0;
  }

  .ingot {
    width: clamp(1.6rem, 5cqi, 2.4rem);
    background: linear-gradient(#f0d48c, var(--brass));
    color: var(--night);
    clip-path: polygon(14% 0, 86% 0, 100% 100%, 0 100%);
  }
</style>
