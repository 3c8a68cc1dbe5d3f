<!-- Before one of a season's matches: what it is, who plays it, and how everyone stands. -->
<script lang="ts">
  import { cover, OWN_GAME } from '..';
  import { Crowd, Person, type BoardProps } from '../../kit';
  import PracticeOffer from '../../practice/PracticeOffer.svelte';
  import { departures } from '../../season/options';
  import { isSeries, nameOf } from '../../season/programme';
  import Versus from '../../season/Versus.svelte';
  import RulesText from '../../shell/RulesText.svelte';
  import Summary from '../../shell/Summary.svelte';
  import { allOf, t } from '../../wording';
  import type { Types as Picks } from '../picker/types.gen';
  import { stakesIn } from './stakes';
  import Token from './Token.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { occasion, search } = $derived(view);
  const { programme, listing } = $derived(table);
  const pick = $derived(
    table.prelude.findLast(({ event }) => ['agreed', 'drawn'].includes((event as Picks['event']).type)),
  );
  const changes = $derived(listing && programme ? departures(listing, programme) : '');
  const isStillIn = $derived(occasion.present.some((seat) => seat === table.you));
  const prediction = $derived(table.mine(view.predictions));
  const garnets = (seat: number): string | undefined =>
    programme && isSeries(programme) ? undefined : t('garnets', { n: table.seats[seat].garnets });
</script>

<section class="stack controls" aria-label={t('briefing')}>
  {#if search && isStillIn}<Token {table} {search} present={occasion.present} />{/if}
  {#if listing && table.playing && occasion.runners.some((seat) => seat === table.you)}
    <PracticeOffer game={listing} />
  {/if}
  {#if table.offers('predict SEAT')}
    <p class="caption">
      {prediction === undefined
        ? t('who-will-win', { points: occasion.points })
        : t('you-predict', { seat: table.name(prediction), points: occasion.points })}
    </p>
    <div
      class={['row centred', { duel: programme?.act === 'death-match' }]}
      role="group"
      aria-label={t('predict')}
    >
      {#each occasion.runners as seat (seat)}
        <button
          aria-pressed={prediction === seat}
          onclick={() => table.play('predict SEAT', table.name(seat))}
        >
          <Person {table} {seat} note={garnets(seat)} isStill />
          {#if programme?.act === 'death-match' && table.deals}
            <span class="stakes">
              {#each stakesIn(seat, programme, table.deals) as line (line)}<span>{line}</span>{/each}
            </span>
          {/if}
        </button>
      {/each}
    </div>
  {/if}
  {#if programme?.act === 'items'}
    <div class="felt stack arrives centred">
      <h2>{t('final')}</h2>
      <Versus {table} {programme} />
      <p>{allOf(programme.finale.map(({ game }) => nameOf(table.games, game)))}</p>
      <p class="small muted">
        {t('eliminated-are-back')}
      </p>
    </div>
  {:else if listing && programme}
    <div class="felt stack arrives">
      <img src={cover(listing.id) ?? cover(OWN_GAME)} alt="" width="320" height="120" />
      <h2 class="centred">{listing.name}</h2>
      {#if programme.act !== 'main-match' && !table.offers('predict SEAT')}<Versus {table} {programme} />{/if}
      {#if pick}<p class="small muted centred">{pick.text}</p>{/if}
      {#if programme.act === 'death-match' && isStillIn && !occasion.runners.some((seat) => seat === table.you)}
        <p class="small centred rivals">
          {t('not-in-death-match', { isAtRisk: !!search?.is_at_risk })}
        </p>
      {/if}
      {#if cover(listing.id)}<Summary game={listing} />{:else}<RulesText id={listing.id} isBrief />{/if}
      {#if changes}<p class="small">
          <span class="label">{t('this-time')}</span>
          {changes}
        </p>{/if}
    </div>
  {/if}
  {#if !table.offers('predict SEAT')}
    <Crowd
      {table}
      seats={occasion.present}
      label={programme?.act === 'items' ? t('in-the-hall') : t('still-in')}
      note={garnets}
    />
  {/if}
</section>

<style>
  /* Room for two figures of garnets under each name. */
  section :global(.huddle > *) {
    margin-inline: 0.3rem;
  }

  section {
    --size: clamp(2.6rem, 7cqi, 3rem);
  }

  .felt {
    gap: 0.4rem;
  }

  img {
    width: min(60%, 20rem);
    height: auto;
    margin-inline: auto;
  }

  .rivals {
    color: var(--brass);
  }

  button {
    padding: 0.3rem 0.2rem;
  }

  .duel {
    align-items: stretch;
  }

  .duel button {
    flex: 1 1 0;
    max-width: 16rem;
  }

  .stakes {
    display: grid;
    flex: 1;
    font-size: 0.78rem;
    font-weight: 400;
    line-height: 1.2;
    text-align: left;
  }
</style>
