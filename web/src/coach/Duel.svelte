<!-- How one duel went: the chances, and the moves that cost most. -->
<script lang="ts">
  import type { Note } from '../api/responses.gen';
  import { t } from '../wording';
  import Chances from './Chances.svelte';
  import { cost, isAgreed, percent, worstOf } from './review.svelte';

  interface Props {
    notes: Note[];
    /** The moves in the step that is on show. */
    current: Note[];
    /** Whether all the notes are in. */
    isWhole: boolean;
    onpick: (note: Note) => void;
  }

  let { notes, current, isWhole, onpick }: Props = $props();
  const valued = $derived(notes.filter(({ made }) => made.chance !== null));
  const listed = $derived(
    valued.length ? worstOf(notes) : notes.filter((note) => !isAgreed(note)).slice(0, 5),
  );
</script>

{#if valued.length > 1}
  <p class="label">{t('chance-of-winning')}</p>
  <Chances notes={valued} {current} {onpick} />
{/if}
{#if listed.length}
  <p class="label">{valued.length ? t('costliest') : t('differences')}</p>
  <ol class="plain-list">
    {#each listed as note (note)}
      <li>
        <button aria-current={current.includes(note)} onclick={() => onpick(note)}>
          <span>
            {t('numbered-move', { n: notes.indexOf(note) + 1, move: note.made.words })}
            <small class="muted">{t('bot-would', { move: note.choice.words })}</small>
          </span>
          {#if valued.length}<b>−{percent(cost(note))}</b>{/if}
        </button>
      </li>
    {/each}
  </ol>
{:else if isWhole}
  <p>{valued.length ? t('no-mistakes') : t('all-agreed')}</p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  button {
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
