<!-- A host's own game: envelopes on the table, and under them all that the host has put up. -->
<script lang="ts">
  import Envelope from '~icons/noto/envelope';
  import { Act, Person, Typed, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import Lottery from './Lottery.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const sealed = $derived(table.mine(view.sealed));
  const announced = $derived(table.every('committed').map(({ hash }) => hash));
  /** Newest first, each with its place in the order of play. */
  const entries = $derived([...view.entries.entries()].toReversed());
  const rounds = (until: number): number =>
    view.entries.slice(0, until).filter(({ type }) => type === 'round').length;
</script>

<div class="felt stack centred">
  {#if view.question}
    <span class="label">{t('round', { n: rounds(Infinity) + 1 })}</span>
    <p class="question arrives"><bdi>{view.question}</bdi></p>
  {:else if !view.entries.length && !table.over}
    <p class="muted">{t('nothing-yet')}</p>
  {/if}
  <div class="row centred" role="group" aria-label={t('players')}>
    {#each table.side('competitors') as seat (seat)}
      {#if view.question && (table.over ? view.sealed[seat] : !table.isAwaited(seat))}
        <Person {table} {seat} note={view.sealed[seat] || t('sealed')}>
          <span class="arrives"><Envelope /></span>
        </Person>
      {:else}
        <Person
          {table}
          {seat}
          note={view.question ? undefined : t('garnets', { n: table.seats[seat].garnets })}
        />
      {/if}
    {/each}
  </div>
</div>

{#if table.offers('submit WORDS')}
  <Typed {table} verb="submit WORDS" label={sealed ? t('another-answer') : t('your-answer')}>
    {t('seal')}
  </Typed>
  <div class="row small">
    <p>
      {#if sealed}<Rich text={t('sealed-answer', { answer: slot('answer') })}>
          {#snippet answer()}<b><bdi>{sealed}</bdi></b>{/snippet}
        </Rich>{:else if sealed === ''}{t('abstained')}{/if}
    </p>
    {#if sealed !== ''}<Act {table} verb="abstain">{t('abstain')}</Act>{/if}
  </div>
{/if}

<ol class="plain-list stack" aria-label={t('from-host')}>
  {#each entries as [at, entry] (at)}
    <li class={['panel arrives', entry.type]}>
      {#if entry.type === 'post'}
        <span class="label">{t('to-everyone')}</span>
        <p><bdi>{entry.words}</bdi></p>
      {:else if entry.type === 'note'}
        <span class="label">{t('note-to', { seat: table.who(entry.seat) })}</span>
        <p><bdi>{entry.words}</bdi></p>
      {:else if entry.type === 'round'}
        <span class="label">
          {entry.is_unsealed ? t('round', { n: rounds(at) + 1 }) : t('sealed-round', { n: rounds(at) + 1 })}
        </span>
        <p><bdi>{entry.question}</bdi></p>
        <ul class="plain-list transcript answers small">
          {#each entry.answers as answer, seat (seat)}
            {#if answer !== null}<li>{table.title(seat)}<b><bdi>{answer || t('no-answer')}</bdi></b></li>{/if}
          {/each}
        </ul>
      {:else}
        <Lottery
          {table}
          draw={entry.draw}
          wasAnnounced={!announced.length || announced.includes(entry.draw.hash)}
        />
      {/if}
    </li>
  {/each}
</ol>
{#if !table.over}
  <details class="small muted"><summary>{t('next-hash')}</summary><code>{view.hash}</code></details>
{/if}

<style>
  .felt,
  ol {
    gap: 0.4rem;
  }

  .felt .row {
    align-items: start;
    column-gap: 1rem;
  }

  .question {
    color: var(--brass);
    font-size: 1.2rem;
    font-weight: 600;
  }

  .small p {
    flex: 1;
  }

  /* A television has room for the latest only. */
  :global(.on-stage) ol > li:nth-child(n + 3) {
    display: none;
  }

  /* Any answer could be the winner's, so a television shows them all, side by side. */
  :global(.on-stage) .answers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 1.5rem;
  }

  .panel {
    padding: 0.5rem 0.75rem;
  }

  .note {
    border-color: var(--brass);
    border-style: dashed;
  }

  .transcript b {
    max-width: 70%;
  }
</style>
