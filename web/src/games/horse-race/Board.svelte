<script lang="ts">
  import {
    Act,
    Chips,
    Confirm,
    count,
    Crowd,
    Draft,
    Garnets,
    Seat,
    Stages,
    Sure,
    type BoardProps,
  } from '../../kit';
  import Betting from './Betting.svelte';
  import Notepad from './Notepad.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const purse = $derived(table.mine(view.purses));
  const competitors = $derived(table.side('competitors'));
  const shield = new Draft(() => table, 'shield SEAT');
  const winnings = (seat: number): string | undefined =>
    view.purses[seat]?.winnings?.toString().concat(' won');
</script>

<Stages stages={view.rounds ?? view.run.length} at={view.run.length - 1} />
<Betting {view} {table} />

{#if table.offers('shield SEAT')}
  <Crowd
    {table}
    seats={competitors.filter((seat) => seat !== table.you)}
    label="Whom to shield"
    draft={shield}
  />
  <Confirm draft={shield} idle="You won twice. Tap whom to shield">Shield {shield.value()}</Confirm>
{/if}

{#if purse && table.playing && table.you !== null}
  <Seat {table} seat={table.you}><Chips amount={purse.chips} label="Left to bet" /></Seat>
{/if}

<ul class="clues plain-list" aria-label="Clues">
  {#each view.clues as { words }, at (at)}<li class="arrives">{words}</li>{/each}
  {#each table.everyone.flatMap((seat) => table.said(seat, 'facts')) as { from, words }, at (at)}
    <li class="hearsay arrives"><b>{from} says:</b> {words}.</li>
  {/each}
</ul>

{#if table.playing && table.side('competitors').some((seat) => seat === table.you)}
  {#if table.side('competitors').every((seat) => !table.hasTold(seat))}
    <p class="small muted centred">
      To get more clues, tell someone one of yours under Deals. A bot answers with one of its own, true or
      not.
    </p>
  {/if}
  <div class="actions" role="group" aria-label="Clue shop">
    {#each view.sold as sales, at (at)}
      <Sure
        {table}
        verb="buy CLUE"
        values={[at + 1]}
        title="Buy clue {at + 1}"
        warning="It costs {count(
          view.price,
          'garnet',
        )}. The others will see that it was sold, and not to whom."
      >
        <span class="envelope">
          Clue {at + 1}
          <span class="small">
            {#if sales && !table.offers('buy CLUE', at + 1)}sold{:else}<Garnets amount={view.price} />{sales
                ? ` · ${sales} sold`
                : ''}{/if}
          </span>
        </span>
      </Sure>
    {/each}
  </div>
{/if}

{#if !table.over}<details>
    <summary>Notepad</summary><Notepad race="race of {competitors.length}" />
  </details>{/if}

{#if view.rooms.length}
  <div class="rooms">
    {#each competitors as host (host)}
      <section class="panel" aria-label="{table.name(host)}'s room">
        <Crowd
          {table}
          seats={[...view.rooms.keys()].filter((seat) => view.rooms[seat] === host)}
          label="In the room"
          note={(seat) =>
            winnings(seat) ?? (seat === host ? undefined : `for ${table.names([table.seats[seat].backs])}`)}
        />
        <Act {table} verb="visit SEAT" values={[table.name(host)]} optional>Go in</Act>
      </section>
    {/each}
  </div>
{:else}
  <Crowd {table} seats={competitors} label="Players" note={winnings} />
{/if}

<style>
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
</style>
