<!-- A finished match's places, with what each has come away with. -->
<script lang="ts">
  import Shield from '~icons/game-icons/checked-shield';
  import type { Verdict } from '../api/responses.gen';
  import { count, type Table } from '../kit';

  let { table, verdict }: { table: Table; verdict: Verdict } = $props();
  const { ranking, scores, winners, losers } = $derived(verdict);
  const everyone = $derived(ranking.flat());
  const BELOW_EVERY_NUMBER = -(2 ** 31);
  /** A host's result has no scores, and neither has a game of roles that only win or lose. */
  const isUnscored = $derived(
    (verdict.ending === 'ruled' && scores.every((score) => !score)) ||
      everyone.every((seat) => table.seats[seat].remark && scores[seat] === Number(winners.includes(seat))),
  );
  const immune = $derived(table.programme?.act === 'main-match' ? verdict.immune : []);

  function resultOf(seat: number) {
    const { remark, gain } = table.seats[seat];
    return { score: scores[seat], remark, gain, isImmune: immune.includes(seat) };
  }

  /** Those who share a place share a row, if their results also read the same. */
  const rows = $derived(
    ranking.flatMap((tier, at) => {
      const isLast = losers.includes(tier[0]) && everyone.length > 2;
      const place = isLast ? 'Last' : ranking.slice(0, at).flat().length + 1;
      const read = (seat: number): string => JSON.stringify(resultOf(seat));
      return [...new Set(tier.map(read))].map((reading) => {
        const seats = tier.filter((seat) => read(seat) === reading);
        return { place, seats, ...resultOf(seats[0]) };
      });
    }),
  );
</script>

<ol class="plain-list">
  {#each rows as { place, seats, score, remark, gain, isImmune } (seats[0])}
    <li class={{ mine: seats.some((seat) => seat === table.you) }} data-score={score}>
      <span class="label">{place}</span>
      <span>
        <span data-names>{seats.map((seat) => table.name(seat)).join(', ')}</span>
        {#if isImmune}<span class="aside immune small"><Shield /> immune</span>{/if}
        {#if remark}<span class="aside muted small">{remark}</span>{/if}
        {#if gain}<span class="aside small gain">
            {gain > 0 ? '+' : '−'}{count(Math.abs(gain), 'garnet')}
          </span>{/if}
      </span>
      <b class="display">{isUnscored ? '' : score === BELOW_EVERY_NUMBER ? '−∞' : score}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 0.6rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
    padding: 0.3rem 0.5rem;
    border-radius: 8px;
  }

  .aside {
    display: inline-block;
    font-weight: 400;
  }

  .immune {
    color: var(--brass);
  }

  .gain {
    color: var(--garnet-light);
  }

  b {
    text-align: right;
  }

  .mine {
    background: var(--raised);
    font-weight: 600;
  }
</style>
