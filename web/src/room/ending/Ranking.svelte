<!-- A finished match's places, with what each has come away with. -->
<script lang="ts">
  import Shield from '~icons/game-icons/checked-shield';
  import type { Verdict } from '../../api/responses.gen';
  import { Face, type Table } from '../../kit';
  import { t } from '../../wording';
  import { placeOf } from './places';

  let { table, verdict }: { table: Table; verdict: Verdict } = $props();
  const { ranking, scores, winners, losers } = $derived(verdict);
  const everyone = $derived(ranking.flat());
  const BELOW_EVERY_NUMBER = -(2 ** 31);
  /** Scores say nothing if all are zero, or in a game of roles that only win or lose. */
  const isUnscored = $derived(
    scores.every((score) => !score) ||
      everyone.every((seat) => table.seats[seat].remark && scores[seat] === Number(winners.includes(seat))),
  );
  const immune = $derived(table.programme?.act === 'main-match' ? verdict.immune : []);

  function resultOf(seat: number) {
    const { remark, gain } = table.seats[seat];
    return { score: scores[seat], remark, gain, isImmune: immune.includes(seat) };
  }

  /** Those who share a place share a row, if their results also read the same. */
  const rows = $derived(
    ranking.flatMap((tier) => {
      const isLast = losers.includes(tier[0]) && everyone.length > 2;
      const place = isLast ? t('last') : placeOf(verdict, tier[0]);
      const read = (seat: number): string => JSON.stringify(resultOf(seat));
      return [...new Set(tier.map(read))].map((reading) => {
        const seats = tier.filter((seat) => read(seat) === reading);
        return { place, seats, ...resultOf(seats[0]) };
      });
    }),
  );
</script>

<ol class={['plain-list', { long: rows.length > 6 }]}>
  {#each rows as { place, seats, score, remark, gain, isImmune } (seats[0])}
    <li class={{ mine: seats.some((seat) => seat === table.you) }} data-score={score}>
      <span class="label">{place}</span>
      <span>
        <span class={['faces', { several: seats.length > 1 }]}>
          {#each seats as seat (seat)}<Face name={table.name(seat)} />{/each}
        </span>
        <span data-names>{seats.map((seat) => table.name(seat)).join(', ')}</span>
        {#if isImmune}<span class="aside immune small"><Shield /> {t('immune')}</span>{/if}
        {#if gain}<span class="aside small gain">
            {gain > 0 ? '+' : '−'}{t('garnets', { n: Math.abs(gain) })}
          </span>{/if}
        {#if remark}<span class="remark muted small">{remark}</span>{/if}
      </span>
      <b class="display">{isUnscored ? '' : score === BELOW_EVERY_NUMBER ? '−∞' : score}</b>
    </li>
  {/each}
</ol>

<style>
  .long {
    columns: 16rem;
  }

  li {
    display: grid;
    grid-template-columns: 2.3rem minmax(0, 1fr) auto;
    gap: 0.4rem;
    align-items: baseline;
    break-inside: avoid;
    padding: 0.3rem 0.5rem;
    border-radius: 8px;
  }

  .faces {
    --size: 1.75rem;
    margin-right: 0.15rem;
  }

  .several {
    display: block;
  }

  .aside {
    display: inline-block;
    font-weight: 400;
  }

  .remark {
    display: block;
    font-weight: 400;
    line-height: 1.2;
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
