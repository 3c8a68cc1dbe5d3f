<script lang="ts">
  import { Act, Dealings, Face, Offer, Person, placeInRing, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { ring, round, scale } = $derived(view);
  const dealings = new Dealings(
    () => table,
    () => view.offers,
  );
  const others = $derived(ring.filter((seat) => seat !== table.you));
  const own = $derived(table.mine(view.numbers));
  const longest = $derived(view.history.at(-1)?.longest);

  /** What a seat has said that its number is, brought up to this round. */
  function claimed(seat: number): string | undefined {
    const claim = table.lastClaim(seat, 'number NUMBER in round ROUND');
    // An old replay has no cycle, and no claims either.
    if (!claim || !view.cycle) return undefined;
    const [number, then] = claim;
    return view.cycle.at((view.cycle.indexOf(number) + round - then) % view.cycle.length);
  }

  const tell = (seat: number): Promise<boolean> =>
    table.tell(seat, 'number NUMBER in round ROUND', own ?? '', round);
  $effect.pre(() => {
    if (round) dealings.turnAway();
  });

  const untold = $derived(others.filter((seat) => !table.hasTold(seat)));
  const size = $state({ width: 0, height: 0 });

  /** One at a time, since a move is dropped while another is on its way. */
  async function tellAll(): Promise<void> {
    for (const seat of untold) await tell(seat);
  }
</script>

<div
  class="felt ring"
  role="group"
  aria-label={t('ring')}
  bind:clientWidth={size.width}
  bind:clientHeight={size.height}
>
  <div class="centre">
    <span class="label">{t('round', { round })}</span>
    {#key view.history.length}<b class={['display', { verdict: table.inSuspense }]}>{longest}</b>{/key}
    <span class="small">{t('longest')}<br />{t('goal', { goal: scale.goal })}</span>
  </div>
  {#each table.side('competitors') as seat (seat)}
    {const number = $derived(view.numbers[seat])}
    {const { across, along } = $derived(
      placeInRing(ring.indexOf(seat) / ring.length, size.width, size.height),
    )}
    {const isAsking = $derived(table.playing && !!dealings.from(seat))}
    <button
      class={{ asking: isAsking, known: number, winner: view.winners.includes(seat) }}
      style:left="{50 + 40 * across}%"
      style:top="{51 - 40 * along}%"
      data-slot="SEAT"
      value={table.name(seat)}
      aria-pressed={table.playing && seat === dealings.partner}
      disabled={!table.playing || seat === table.you}
      onclick={() => (dealings.approached = seat)}
    >
      <Person
        {table}
        {seat}
        note={isAsking
          ? t('asking')
          : table.playing && dealings.to(seat)
            ? t('asked')
            : view.moved.includes(seat)
              ? t('moved')
              : undefined}
      >
        {#if number ?? claimed(seat)}{number ?? claimed(seat)}{:else}<Face name={table.name(seat)} />{/if}
      </Person>
      <span class="unseen">
        {number
          ? t('number-is', { number })
          : claimed(seat)
            ? t('number-claimed', { number: claimed(seat) ?? '' })
            : ''}
      </span>
    </button>
  {/each}
</div>

{#if table.playing}
  <Offer {dealings} hint={t('hint')}>
    {#snippet terms()}{t('terms')}{/snippet}
    {#snippet accept(name)}
      <Act {table} verb="swap SEAT" values={[name]} primary onsent={dealings.turnAway}>{t('accept')}</Act>
    {/snippet}
    {#snippet propose(name)}
      <button
        onclick={() => dealings.partner !== undefined && tell(dealings.partner).then(dealings.turnAway)}
      >
        {t('tell', { number: own ?? '' })}
      </button>
      <Act {table} verb="swap SEAT" values={[name]} primary onsent={dealings.turnAway}>
        {table.offers('swap SEAT', name) ? t('ask') : t('moved-already')}
      </Act>
    {/snippet}
  </Offer>
  {#if untold.length}
    <button onclick={tellAll}>{t('tell-all', { number: own ?? '' })}</button>
  {/if}
{/if}

<p class="small muted centred">
  {t('history', {
    lengths: view.history
      .slice(-12)
      .map(({ longest }) => longest)
      .join(', '),
    highest: scale.size - 1,
  })}
</p>

<style>
  .ring {
    --tint: var(--raised);
    --size: clamp(2rem, 7cqi, 2.9rem);
    position: relative;
    width: min(100%, 30rem);
    aspect-ratio: 1;
    margin-inline: auto;
  }

  .centre {
    position: absolute;
    inset: 25%;
    display: grid;
    place-content: center;
    border: 1px solid var(--brass-deep);
    border-radius: 50%;
    background: #0006;
    line-height: 1.25;
    text-align: center;
  }

  .centre b {
    color: var(--brass);
    font-size: 2.6rem;
  }

  .ring button,
  .ring button[aria-pressed] {
    position: absolute;
    padding: 2px 0;
    border-color: transparent;
    background: none;
    opacity: 1;
    translate: -50% -50%;
    transition:
      left 600ms,
      top 600ms;
  }

  .ring button[aria-pressed='true'],
  .ring button.asking {
    border-color: var(--brass);
  }

  .known {
    --tint: var(--garnet);
  }

  .winner {
    --tint: var(--brass-deep);
    outline: 2px solid var(--brass);
  }

  :global([data-tight]) .ring {
    height: calc(min(100cqi, 30rem) * (var(--scale) * 0.5 + 0.5));
    aspect-ratio: auto;
  }
</style>
