<!-- A finished match's places, with the reason for each and what each has come away with. -->
<script lang="ts">
  import Shield from '~icons/game-icons/checked-shield';
  import type { Verdict } from '../../api/responses.gen';
  import { Face, type Table } from '../../kit';
  import { t } from '../../wording';
  import { placeOf } from './places';

  interface Props {
    table: Table;
    verdict: Verdict;
    /** On a stage, a long list has room only for the reasons of a sole winner and a sole loser. */
    isOnStage: boolean;
  }

  let { table, verdict, isOnStage }: Props = $props();
  const { ranking, scores, winners, losers } = $derived(verdict);
  const everyone = $derived(ranking.flat());
  const BELOW_EVERY_NUMBER = -(2 ** 31);
  /** The first release's results have no figures. Their scores say nothing if all are zero, or only who won. */
  const isUnscored = $derived(
    !verdict.cause &&
      (scores.every((score) => !score) ||
        everyone.every(
          (seat) => table.seats[seat].remark && scores[seat] === Number(winners.includes(seat)),
        )),
  );
  const immune = $derived(table.programme?.act === 'main-match' ? verdict.immune : []);

  function figureOf(seat: number): string {
    if (isUnscored) return '';
    const score = scores[seat] === BELOW_EVERY_NUMBER ? '−∞' : String(scores[seat]).replace('-', '−');
    return table.seats[seat].figure ?? score;
  }

  /** Each payment on its own, and then any gain that they do not cover, such as a death match's stakes. */
  function paymentsOf(seat: number): { garnets: number; reason: string }[] {
    const { gain, payments = [] } = table.seats[seat];
    const rest = payments.reduce((left, { garnets }) => left - garnets, gain);
    return rest ? [...payments, { garnets: rest, reason: '' }] : payments;
  }

  function resultOf(seat: number, tier: number[]) {
    const standsOut = tier.length === 1 && (winners.includes(seat) || losers.includes(seat));
    const hasRoom = !isOnStage || everyone.length <= 4 || standsOut;
    return {
      score: scores[seat],
      figure: figureOf(seat),
      reason: hasRoom ? table.seats[seat].remark : null,
      payments: paymentsOf(seat),
      isImmune: immune.includes(seat),
    };
  }

  /** Those who share a place share a row, if their results also read the same. */
  const rows = $derived(
    ranking.flatMap((tier) => {
      const place = placeOf(verdict, tier[0]);
      const isJoint = tier.length > 1;
      const isLast = tier === ranking.at(-1) && losers.includes(tier[0]) && everyone.length > 2;
      const label = isLast ? t('last', { isJoint }) : t('place', { place, isJoint });
      const read = (seat: number): string => JSON.stringify(resultOf(seat, tier));
      return [...new Set(tier.map(read))].map((reading) => {
        const seats = tier.filter((seat) => read(seat) === reading);
        return { place, label, seats, ...resultOf(seats[0], tier) };
      });
    }),
  );
</script>

<ol class={['plain-list', { long: rows.length > 6 }]}>
  {#each rows as { place, label, seats, score, figure, reason, payments, isImmune } (seats[0])}
    <li class={{ mine: seats.some((seat) => seat === table.you) }} data-place={place} data-score={score}>
      <span class="label">{label}</span>
      <span>
        <span class={['faces', { several: seats.length > 1 }]}>
          {#each seats as seat (seat)}<Face name={table.name(seat)} />{/each}
        </span>
        <span data-names>{seats.map((seat) => table.name(seat)).join(', ')}</span>
        {#if isImmune}<span class="aside immune small"><Shield /> {t('immune')}</span>{/if}
      </span>
      <b class="display">{figure}</b>
      {#if reason}<span class="note muted small" data-reason>{reason}</span>{/if}
      {#if payments.length}
        <span class="note payments small">
          {#each payments as { garnets, reason }, at (at)}
            <span class={garnets > 0 ? 'gain' : 'muted'}>
              {t('payment', { sign: garnets > 0 ? '+' : '−', n: Math.abs(garnets), reason })}
            </span>
          {/each}
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .long {
    columns: max(18rem, var(--smallest-text, 0px) * 21);
  }

  li {
    display: grid;
    grid-template-columns: max(2.9rem, var(--smallest-text, 0px) * 3.6) minmax(0, 1fr) auto;
    gap: 0.1rem 0.4rem;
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

  .label {
    grid-row: span 2;
    line-height: 1.2;
  }

  .note {
    grid-column: 2 / -1;
    font-weight: 400;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .payments {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.7rem;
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
