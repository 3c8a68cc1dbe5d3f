<script lang="ts">
  import { Act, Chips, Confirm, Crowd, Draft, Garnets, Seat, Stages, Sure, type BoardProps } from '../../kit';
  import { people, t } from '../../wording';
  import Betting from './Betting.svelte';
  import { clueWords } from './clues';
  import Notepad from './Notepad.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const purse = $derived(table.mine(view.purses));
  const competitors = $derived(table.side('competitors'));
  const shield = new Draft(() => table, 'shield SEAT');
  function winnings(seat: number): string | undefined {
    const n = view.purses[seat]?.winnings;
    return n == null ? undefined : t('won', { n });
  }
  const competes = $derived(table.playing && competitors.some((seat) => seat === table.you));
</script>

<Stages stages={view.rounds ?? view.run.length} at={view.run.length - 1} />
<Betting {view} {table} />

{#if table.offers('shield SEAT')}
  <Crowd
    {table}
    seats={competitors.filter((seat) => seat !== table.you)}
    label={t('whom-to-shield')}
    draft={shield}
  />
  <Confirm draft={shield} idle={t('tap-to-shield')}>{t('shield', { name: shield.value() ?? '' })}</Confirm>
{/if}

<!-- The newest clue is always in sight, and the rest are listed below. -->
{#if table.playing && view.clues.length}
  <p class="centred small own-clue">{clueWords(view.clues[view.clues.length - 1].clue)}</p>
{/if}

{#if purse && table.playing && table.you !== null}
  <div class="purse">
    <Seat {table} seat={table.you}><Chips amount={purse.chips} label={t('left-to-bet')} /></Seat>
  </div>
{/if}

<!-- Once every clue is sold, the shop only takes up room. -->
{#if competes && (!view.sold.every(Boolean) || table.offers('buy CLUE'))}
  <div class="actions" role="group" aria-label={t('shop')}>
    {#each view.sold as sales, at (at)}
      <Sure
        {table}
        verb="buy CLUE"
        values={[at + 1]}
        title={t('buy', { n: at + 1 })}
        warning={t('buy-warning', { n: view.price })}
      >
        <span class="envelope">
          {t('envelope', { n: at + 1 })}
          <span class="small">
            {#if sales && !table.offers('buy CLUE', at + 1)}{t('sold')}{:else}<Garnets
                amount={view.price}
              />{sales ? ` · ${t('sales', { n: sales })}` : ''}{/if}
          </span>
        </span>
      </Sure>
    {/each}
  </div>
{/if}

{#if view.rooms.length}
  <div class="rooms">
    {#each competitors as host (host)}
      <section class="panel" aria-label={t('room', { seat: table.who(host) })}>
        <Crowd
          {table}
          seats={[...view.rooms.keys()].filter((seat) => view.rooms[seat] === host)}
          label={t('in-room')}
          note={(seat) =>
            winnings(seat) ??
            (seat === host ? undefined : t('backs', { seat: table.who(table.seats[seat].backs) }))}
        />
        <Act {table} verb="visit SEAT" values={[table.name(host)]} optional>{t('go-in')}</Act>
      </section>
    {/each}
  </div>
{/if}

<ul class="clues plain-list" aria-label={t('clues')}>
  {#each table.playing ? view.clues.slice(0, -1) : view.clues as { clue }, at (at)}<li class="arrives">
      {clueWords(clue)}
    </li>{/each}
  {#each table.everyone.flatMap((seat) => table.said(seat, 'facts')) as { from, words }, at (at)}
    <li class="hearsay arrives">
      <b>{t('says', { seat: people([from], table.mine(table.seats)?.name) })}</b>
      {words}.
    </li>
  {/each}
</ul>

{#if competes && table.side('competitors').every((seat) => !table.hasTold(seat))}
  <p class="small muted centred">
    {t('clue-hint')}
  </p>
{/if}

{#if !table.over}<details>
    <summary>{t('notepad')}</summary><Notepad race="race of {competitors.length}" />
  </details>{/if}

{#if !view.rooms.length}
  <Crowd {table} seats={competitors} label={t('players')} note={winnings} />
{/if}

<style>
  /* It stays beside the controls, since every bet rests on it. */
  .own-clue {
    padding: 0.1rem 0.5rem;
    border-radius: 6px;
    background: var(--ivory);
    color: var(--night);
    font-weight: 600;
  }

  /* An open talk leaves room for the controls alone. */
  :global(.sharing) :is(.own-clue, .purse) {
    order: 1;
  }

  .clues {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.4rem;
  }

  .clues li {
    padding: 0.45rem 0.7rem;
    border-left: 5px solid var(--brass);
    border-radius: 4px 10px 10px 4px;
    background: var(--ivory);
    color: #2a1a12;
    font-weight: 600;
    line-height: 1.25;
  }

  .actions > :global(button) {
    flex: 1;
  }

  .envelope {
    display: grid;
    line-height: 1.2;
  }

  summary {
    padding-block: 0.2rem;
  }

  .rooms {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }

  .rooms section {
    display: grid;
    padding: 0.3rem;
  }
  .clues .hearsay {
    border: 1px dashed var(--brass-deep);
    background: none;
    color: var(--ink);
  }

  :global([data-tight]) .envelope {
    display: flex;
    gap: 0.3em;
    align-items: baseline;
    font-size: 0.85rem;
  }

  /* The clues come out at the end, when a television needs its room for the finish. */
  :global(.on-stage) .clues {
    display: none;
  }
</style>
