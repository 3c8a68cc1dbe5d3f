<script lang="ts">
  import { untrack } from 'svelte';
  import { Act, count, Crowd, Stages, type BoardProps } from '../../kit';
  import AsGuest from './AsGuest.svelte';
  import Asking from './Asking.svelte';
  import Guests from './Guests.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { stage, turn, rounds } = $derived(view);
  const notebook = $derived(table.mine(view.notebooks));
  const life = $derived(table.playing ? table.mine(view.lives) : undefined);
  let at = $state(0);
  const topic = $derived(view.topics[at]);
  const sitting = $derived(table.mine(view.tables));
  const guests = $derived(table.side('helpers').length);
  const people = $derived(table.side('helpers').filter((guest) => !table.person(guest)?.bot));

  const known = (subject: string): number =>
    new Set(notebook?.notes.filter((note) => note.subject === subject).map((note) => note.guest)).size;
  const isUsed = (subject: string): boolean =>
    !!notebook?.asked.some(({ question }) => question.built?.subject === subject);
  // Once a subject is used, turn to the fresh one that the player knows best.
  $effect.pre(() => {
    void turn;
    untrack(() => {
      const fresh = view.topics
        .filter(({ subject }) => !isUsed(subject))
        .toSorted((a, b) => known(b.subject) - known(a.subject));
      if (fresh.length && isUsed(topic.subject)) at = view.topics.indexOf(fresh[0]);
    });
  });

  const progress = $derived(table.over ? 4 : (turn < rounds[0] ? 0 : 2) + (stage === 'interviews' ? 0 : 1));

  const caption = $derived.by(() => {
    if (table.over) return `What the guests were dealt for ${topic.subject}`;
    if (stage === 'answering') return 'The guests are answering.';
    if (stage === 'asking')
      return turn < rounds[0] + rounds[1]
        ? `Question ${turn + 1} of ${rounds[0] + rounds[1]}: aim for exactly five yes.`
        : 'A tie-break question';
    const crowded = table.latest(['crowded', 'asked', 'opened']);
    if (crowded?.type === 'crowded')
      return `${table.name(crowded.guest)} looks from one visitor to the other, and only smiles.`;
    if (!notebook) return 'The competitors are meeting the guests.';
    return notebook.time
      ? `Tap a guest to ask about ${topic.subject}: ${notebook.time} left`
      : 'Your time is used up.';
  });
</script>

<Stages stages={['Meet', 'Round 1', 'Break', 'Round 2']} at={progress} />

{#if life}<AsGuest {view} {table} {life} />{/if}

{#if notebook || table.over}
  <div class="subjects" role="group" aria-label="Subjects">
    {#each view.topics as { subject }, index (subject)}
      <button class={{ used: isUsed(subject) }} aria-pressed={index === at} onclick={() => (at = index)}>
        {subject}{#if isUsed(subject)}<span class="unseen">, used</span>{:else if known(subject)}<b>
            {known(subject)}
          </b>{/if}
      </button>
    {/each}
  </div>
{/if}

<div class="felt stack">
  <Guests {view} {table} {topic} />
  <p class="caption muted small" aria-live="polite">{caption}</p>
</div>

{#if table.offers('pose SUBJECT NUMBER')}
  <Asking {view} {table} {topic} />
{:else if table.offers('visit GUEST') && people.length}
  <div class="row centred">
    {#each people.filter((guest) => guest !== sitting) as guest (guest)}
      <Act {table} verb="visit GUEST" values={[table.name(guest)]}>Chat with {table.name(guest)}</Act>
    {/each}
  </div>
{/if}
{#if sitting !== undefined}<Act {table} verb="leave" optional>Leave {table.name(sitting)}'s table</Act>{/if}

{#each view.notebooks as book, seat (seat)}
  {#if book?.asked.length}
    <ol class="asked plain-list" aria-label="{table.name(seat)}'s questions, latest first">
      {#if !table.playing}<li class="label">{table.title(seat)}</li>{/if}
      {#each [...book.asked.entries()].toReversed() as [nth, { question, yes }] (nth)}
        {const isStruck = $derived(book.struck.includes(nth + 1))}
        <li class={['arrives', { point: yes === view.even_split && !isStruck }]}>
          <span class="small">{question.words}{isStruck ? ' (struck)' : ''}</span>
          <span class="votes" aria-hidden="true">
            {#each { length: guests }, vote (vote)}<i class={{ yes: vote < yes }}></i>{/each}
          </span>
          <b>{yes}:{guests - yes}</b>
        </li>
      {/each}
    </ol>
  {/if}
{/each}

<Crowd
  {table}
  seats={table.side('competitors')}
  label="Competitors"
  note={(seat) => count(view.published[seat], 'point')}
/>

<style>
  .felt {
    gap: 0;
    padding: 0.5rem 0.3rem 0.3rem;
  }

  .subjects {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  .subjects button {
    position: relative;
    flex: 1 1 auto;
    gap: 0.25em;
    min-height: 32px;
    padding: 0 0.45rem;
    font-size: 0.8rem;
    text-transform: capitalize;
  }

  .subjects b {
    color: var(--good);
  }

  .used {
    color: var(--muted);
    text-decoration: line-through;
  }

  .asked li {
    display: grid;
    grid-template-columns: 1fr auto 2.4rem;
    gap: 0.5rem;
    align-items: center;
    padding-block: 0.15rem;
  }

  .asked b {
    text-align: right;
    white-space: nowrap;
  }

  .votes {
    display: grid;
    grid-template-columns: repeat(5, 0.6rem);
    gap: 2px;
  }

  i {
    height: 0.6rem;
    border: 1px solid;
    border-radius: 50%;
  }

  .yes {
    background: currentcolor;
  }

  .point {
    color: var(--brass);
  }
</style>
