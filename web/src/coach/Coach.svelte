<!-- The coach's review of a player's moves, beside a replay. -->
<script lang="ts">
  import type { Note } from '../api/responses.gen';
  import { count } from '../kit';
  import Chances from './Chances.svelte';
  import { cost, isAgreed, percent, type Review } from './review.svelte';

  interface Props {
    review: Review;
    /** The moves in the step that is on show. */
    current: Note[];
    onpick: (note: Note) => void;
  }

  let { review, current, onpick }: Props = $props();
  const { notes, task, worst } = $derived(review);
  const valued = $derived(notes.filter(({ made }) => made.chance !== null));
  const others = $derived(notes.filter((note) => !isAgreed(note)));
  const listed = $derived(valued.length ? worst : others.slice(0, 5));

  /** It lies under the board, and grows once the last note is in. */
  function comeIntoView(panel: HTMLElement): void {
    panel.scrollIntoView({ block: task.busy ? 'nearest' : 'end' });
  }
</script>

<section class="panel stack" aria-label="Coach" {@attach comeIntoView}>
  <h2>Coach's review of {review.player}</h2>
  {#if task.error}
    <p class="error" role="alert">{task.error}</p>
    <button onclick={() => review.fetch()}>Try again</button>
  {:else if task.busy}
    <progress aria-label="Moves weighed" max={review.moves} value={notes.length}></progress>
  {:else if !notes.length}
    <p class="muted">There was no move in a duel to weigh.</p>
  {:else}
    <p class="small muted">
      Knowing only what {review.player} knew, the genius bot makes {notes.length - others.length} of these
      {count(notes.length, 'move')}. Where it pays to be unpredictable, its choice is one of several.
    </p>
  {/if}
  {#if valued.length > 1}
    <h3 class="label">Chance of winning the duel</h3>
    <Chances notes={valued} {current} {onpick} />
  {/if}
  {#if listed.length}
    <h3 class="label">{valued.length ? 'Costliest moves' : 'Where it differs'}</h3>
    <ol class="plain-list">
      {#each listed as note (note)}
        <li>
          <button aria-current={current.includes(note)} onclick={() => onpick(note)}>
            <span>
              Move {notes.indexOf(note) + 1}: {note.made.words}
              <small class="muted">The bot would {note.choice.words}</small>
            </span>
            {#if valued.length}<b>−{percent(cost(note))}</b>{/if}
          </button>
        </li>
      {/each}
    </ol>
  {:else if valued.length && !task.busy}
    <p>No move gave away much.</p>
  {/if}
</section>

<style>
  section,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  h2 {
    font-size: 1rem;
  }

  progress {
    width: 100%;
    accent-color: var(--brass);
  }

  li button {
    justify-content: space-between;
    width: 100%;
    text-align: left;
  }

  [aria-current='true'] {
    border-color: var(--brass);
  }

  small {
    display: block;
    font-weight: 400;
  }

  b {
    color: var(--garnet-light);
    white-space: nowrap;
  }
</style>
