<script lang="ts">
  import { untrack } from 'svelte';
  import { Act, Crowd, Stages, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import AsGuest from './AsGuest.svelte';
  import Asking from './Asking.svelte';
  import Guests from './Guests.svelte';
  import { nameOf, wordQuestion } from './topics';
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
    if (table.over) return t('dealt', { subject: nameOf(topic.subject) });
    if (stage === 'answering') return t('answering');
    if (stage === 'asking')
      return turn < rounds[0] + rounds[1]
        ? t('asking', { number: turn + 1, total: rounds[0] + rounds[1] })
        : t('tie-break');
    const crowded = table.latest(['crowded', 'asked', 'opened']);
    if (crowded?.type === 'crowded') return t('crowded', { guest: table.who(crowded.guest) });
    if (!notebook) return t('meeting');
    return notebook.time
      ? t('tap-a-guest', { subject: nameOf(topic.subject), left: notebook.time })
      : t('time-used');
  });
</script>

<Stages stages={[t('meet'), t('round', { round: 1 }), t('break'), t('round', { round: 2 })]} at={progress} />

{#if life}<AsGuest {view} {table} {life} />{/if}

{#if notebook || table.over}
  <div class="subjects" role="group" aria-label={t('subjects')}>
    {#each view.topics as { subject }, index (subject)}
      <button
        class={{ used: isUsed(subject) }}
        data-slot="SUBJECT"
        value={subject}
        aria-pressed={index === at}
        onclick={() => (at = index)}
      >
        {nameOf(subject)}{#if isUsed(subject)}<span class="unseen">
            , {t('used')}
          </span>{:else if known(subject)}<b>
            {known(subject)}
          </b>{/if}
      </button>
    {/each}
  </div>
{/if}

<div class="felt stack">
  <Guests {view} {table} {topic} />
  <p class={['centred muted small', { caption: !life }]} aria-live="polite">{caption}</p>
</div>

{#if table.offers('pose SUBJECT NUMBER')}
  <Asking {view} {table} {topic} />
{:else if table.offers('visit GUEST') && people.length}
  <div class="row centred">
    {#each people.filter((guest) => guest !== sitting) as guest (guest)}
      <Act {table} verb="visit GUEST" values={[table.name(guest)]}>
        {t('chat', { guest: table.who(guest) })}
      </Act>
    {/each}
  </div>
{/if}
{#if sitting !== undefined}<Act {table} verb="leave" optional>
    {t('leave', { guest: table.who(sitting) })}
  </Act>{/if}

{#each view.notebooks as book, seat (seat)}
  {#if book?.asked.length}
    <ol class="asked plain-list" aria-label={t('asked', { name: table.name(seat) })}>
      {#if !table.playing}<li class="label one-line">{table.title(seat)}</li>{/if}
      {#each [...book.asked.entries()].toReversed() as [nth, { question, yes }] (nth)}
        {const isStruck = $derived(book.struck.includes(nth + 1))}
        <li class={['arrives', { point: yes === view.even_split && !isStruck }]}>
          <span class="small">
            {isStruck ? t('struck', { question: wordQuestion(question) }) : wordQuestion(question)}
          </span>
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
  label={t('competitors')}
  note={(seat) => t('points', { points: view.published[seat] })}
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
    min-height: max(32px, var(--least-tap, 0px));
    padding: 0 0.45rem;
    font-size: 0.8rem;
    text-transform: capitalize;
  }

  /* Hangul is wide, and would push the last subject on to a third row of a phone. */
  .subjects button:lang(ko) {
    min-width: 2.25rem;
    padding: 0 0.25rem;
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

  /* A television has room for each competitor's latest question. */
  :global(.on-stage) .asked {
    display: grid;
    grid-template-columns: 7em 1fr;
  }

  :global(.on-stage) .subjects,
  :global(.on-stage) .asked li:nth-child(n + 3) {
    display: none;
  }

  :global(.on-stage) .asked .label {
    display: block;
  }
</style>
