<!-- Everything that is public: who lived where in each round, who left, and the tallies. -->
<script lang="ts">
  import { list, type Table } from '../../kit';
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

<ol class="plain-list" aria-label="Rounds played, latest first">
  {#each rounds.toReversed() as { number, lived, exiles, gold } (number)}
    <li>
      {#if gold}
        <div class="tally" role="img" aria-label="Gold after round {number}: {list(gold.map(String))}">
          <span class="label">Gold after {number}</span>
          {#each gold as amount, at (at)}
            <span class="stack-of-gold arrives">
              {amount}<i style:height="{Math.min(amount, 20) * 3}px"></i>
            </span>
          {/each}
        </div>
      {/if}
      <div class="round small">
        <span class="label">{number}</span>
        {#each lived as village, at (at)}
          <span>
            {#each village as seat (seat)}
              {#if seat === exiles[at]}<b>
                  {table.title(seat)}<span class="unseen"> (exiled)</span>{at ? '↑' : '↓'}
                </b>{:else}<span>{table.title(seat)}</span>{/if}
            {/each}
          </span>
        {/each}
      </div>
    </li>
  {/each}
</ol>

<style>
  .tally {
    display: flex;
    gap: 0.3rem;
    align-items: end;
    margin-block: 0.4rem;
    color: var(--brass);
    font-size: 0.85rem;
    font-weight: 700;
    text-align: center;
  }

  .tally .label {
    flex: 1;
    min-width: 3rem;
    text-align: left;
  }

  .stack-of-gold {
    flex: 0 1 clamp(1.4rem, 5cqi, 2.2rem);
    white-space: nowrap;
  }

  i {
    display: block;
    background: repeating-linear-gradient(var(--brass) 0 2px, var(--brass-deep) 2px 3px);
  }

  .round {
    display: grid;
    grid-template-columns: 1.3rem 5fr 3fr;
    gap: 0.4rem;
    padding-block: 0.15rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
  }

  .round > span {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    align-content: start;
  }

  b {
    position: relative;
    color: var(--ink);
  }
</style>
