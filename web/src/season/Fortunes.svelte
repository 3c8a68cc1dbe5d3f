<!-- Everyone's garnets from episode to episode. A line ends where its player left. -->
<script lang="ts">
  import type { Programme } from '../api/responses.gen';
  import { t } from '../wording';

  let { programme }: { programme: Programme } = $props();
  const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN] = [320, 150, 24, 64, 16];
  const played = $derived(programme.episodes.filter(({ garnets }) => garnets.length));
  const most = $derived(Math.max(1, ...played.flatMap(({ garnets }) => garnets)));
  const x = (at: number): number => LEFT + (at * (WIDTH - LEFT - RIGHT)) / (played.length - 1);
  const y = (garnets: number): number => HEIGHT - MARGIN - (garnets * (HEIGHT - 2 * MARGIN)) / most;

  const lines = $derived(
    programme.names.map((name, seat) => {
      const stay = played.filter((_, at) => !programme.eliminated.slice(0, at + 1).includes(seat));
      return { name, seat, amounts: stay.map(({ garnets }) => garnets[seat]) };
    }),
  );
  /** The richest few and the viewer are named, each clear of the name above. */
  const named = $derived.by(() => {
    const left = lines.filter(({ amounts }) => amounts.length === played.length);
    const ranked = left.toSorted((a, b) => Number(b.amounts.at(-1)) - Number(a.amounts.at(-1)));
    let top = -Infinity;
    return ranked
      .filter(({ seat }, rank) => rank < 3 || seat === programme.you)
      .map((line) => ({ ...line, at: (top = Math.max(top + 10, y(Number(line.amounts.at(-1))))) }));
  });
</script>

{#if played.length > 1}
  <h3 class="label">{t('fortunes')}</h3>
  <svg viewBox="0 0 {WIDTH} {HEIGHT + 20}" role="img" aria-label={t('fortunes-chart')}>
    {#each [0, most] as level (level)}
      <path class="rule" d="M{LEFT} {y(level)}H{WIDTH - RIGHT}" />
      <text x={LEFT - 5} y={y(level) + 3} text-anchor="end">{level}</text>
    {/each}
    {#each played, at (at)}<text x={x(at)} y={HEIGHT} text-anchor="middle">
        {at + programme.first_episode}
      </text>{/each}
    {#each lines as { seat, amounts } (seat)}
      <polyline
        class={{ mine: seat === programme.you, gone: amounts.length < played.length }}
        points={amounts.map((amount, at) => `${x(at)},${y(amount)}`).join(' ')}
      />
    {/each}
    {#each named as { name, seat, at } (seat)}
      <text class={{ mine: seat === programme.you }} x={WIDTH - RIGHT + 5} y={at + 3}>{name}</text>
    {/each}
  </svg>
{/if}

<style>
  h3 {
    font-family: inherit;
  }

  svg {
    width: min(100%, 32rem);
  }

  .rule {
    stroke: var(--line);
  }

  polyline {
    fill: none;
    stroke: var(--garnet-light);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }

  .gone {
    stroke: #776a6e;
    stroke-dasharray: 2 2;
  }

  polyline.mine {
    stroke: var(--brass);
    stroke-width: 2.5;
  }

  text {
    fill: var(--muted);
    font-size: 9px;
  }

  text.mine {
    fill: var(--brass);
  }
</style>
