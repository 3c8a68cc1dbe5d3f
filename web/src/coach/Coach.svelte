<!-- The coach's review of a player's moves, beside a replay. -->
<script lang="ts">
  import type { Note } from '../api/responses.gen';
  import { people, t } from '../wording';
  import Duel from './Duel.svelte';
  import { isAgreed, type Review } from './review.svelte';

  interface Props {
    review: Review;
    /** The reader's name, if they played. */
    you?: string;
    /** The moves in the step that is on show. */
    current: Note[];
    /** The title of the match in which a move was made. */
    matchOf: (note: Note) => string;
    onpick: (note: Note) => void;
  }

  let { review, you, current, matchOf, onpick }: Props = $props();
  const { notes, task } = $derived(review);
  const player = $derived(people([review.player], you));
  const duels = $derived([...new Set(notes.map(matchOf))]);

  /** It lies under the board, and grows once the last note is in. */
  function comeIntoView(panel: HTMLElement): void {
    panel.scrollIntoView({ block: task.busy ? 'nearest' : 'end' });
  }
</script>

<section class="panel stack" aria-label={t('coach')} {@attach comeIntoView}>
  <h2>{t('review-of', { player })}</h2>
  {#if task.error}
    <p class="error" role="alert">{task.error}</p>
    <button onclick={() => review.fetch()}>{t('try-again')}</button>
  {:else if task.busy}
    <progress aria-label={t('progress')} max={review.moves} value={notes.length}></progress>
  {:else if !notes.length}
    <p class="muted">{t('no-moves')}</p>
  {:else}
    <p class="small muted">
      {t('agreement', { player, agreed: notes.filter(isAgreed).length, n: notes.length })}
    </p>
  {/if}
  {#each duels as title (title)}
    {#if duels.length > 1}<h3>{title}</h3>{/if}
    <Duel notes={notes.filter((note) => matchOf(note) === title)} {current} isWhole={!task.busy} {onpick} />
  {/each}
</section>

<style>
  section {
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

  h3 {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    font-size: 0.95rem;
  }
</style>
