<script lang="ts">
  import { Act, Crowd, Person, Stages, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Back from './Back.svelte';
  import Builder from './Builder.svelte';
  import Line from './Line.svelte';
  import Market from './Market.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const desk = $derived(table.playing ? table.mine(view.desks) : undefined);
  const deal = $derived(desk?.deal);
</script>

<Stages
  stages={[t('stage-market'), t('stage-build'), t('stage-deal')]}
  at={table.over ? 3 : view.is_market ? 0 : deal ? 2 : 1}
/>

{#if view.is_market}
  <Market {view} {table} />
{:else}
  {#if deal}
    <div class="felt stack">
      <Line {deal} {view} />
      {#if deal.top}
        <div class="dealer">
          <span class="muted small">{t('cards-left', { n: deal.left })}</span>
          {#key `${deal.left} ${deal.reshuffles}`}<span class="top arrives">
              <Back {...deal.top} />
            </span>{/key}
          {#if deal.to_spare !== undefined}<span class="muted small">
              {t('to-spare', { n: deal.to_spare })}
            </span>{/if}
        </div>
        <div class="discards" role="group" aria-label={t('passed')}>
          {#each deal.discards as back, at (at)}<Back {...back} />{/each}
        </div>
      {/if}
    </div>
    {#if deal.top}
      <div class="actions">
        <Act {table} verb="pass">{t('pass')}</Act>
        <Act {table} verb="open" primary>{t('open')}</Act>
      </div>
      <Act {table} verb="reshuffle" optional>{t('reshuffle', { n: deal.reshuffles })}</Act>
    {/if}
  {:else if desk && view.deck_size}
    <Builder cards={desk.cards} size={view.deck_size} {table} />
  {:else}
    <div class="felt stack">
      <div class="lines">
        {#each view.desks as other, seat (seat)}
          {#if other?.deal}
            <div>
              <h3 class="label one-line">{table.title(seat)}</h3>
              <Line deal={other.deal} {view} turn={table.inSuspense ? seat : undefined} />
            </div>
          {/if}
        {/each}
      </div>
      {#if !table.over}
        <ul class="desks plain-list" aria-label={t('players')}>
          {#each table.side('competitors') as seat (seat)}
            <li class={{ busy: table.isAwaited(seat) }}>
              <Person {table} {seat} />
              <span class="line" role="img" aria-label={table.isAwaited(seat) ? t('at-work') : t('finished')}>
                {#each { length: view.line_length ?? 0 }, at (at)}<span>
                    <Back colour="black" is_flipped={false} />
                  </span>{/each}
              </span>
            </li>
          {/each}
        </ul>
        <p class="caption muted">{t('face-down')}</p>
      {/if}
    </div>
  {/if}
  {#if desk && !table.over}<Crowd {table} seats={table.side('competitors')} label={t('players')} />{/if}
{/if}

<style>
  .felt {
    gap: 0.4rem;
    padding: 0.9rem 0.25rem 0.6rem;
  }

  h3 {
    font-family: inherit;
    text-align: center;
  }

  .lines {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.4rem;
  }

  .lines > div {
    container-type: inline-size;
  }

  .desks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 0.3rem 1rem;
    padding-inline: 0.5rem;
  }

  .desks li,
  .line,
  .line > span {
    display: flex;
    gap: 1px;
    align-items: center;
  }

  .line {
    --size: 1.3rem;
  }

  /* These cards have no letter to read, so a television need not widen them. */
  .desks .line :global(svg) {
    --smallest-text: 0px;
  }

  .busy .line {
    opacity: 0.3;
  }

  .dealer {
    --size: clamp(5.5rem, 20cqi, 8rem);
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    padding-top: 0.5rem;
    text-align: center;
  }

  .top {
    display: flex;
    filter: drop-shadow(3px 3px 0 #000) drop-shadow(1px 1px 0 #776);
  }

  .discards {
    --size: 1.4rem;
    display: flex;
    gap: 3px;
    justify-content: center;
    height: 2rem;
  }
</style>
