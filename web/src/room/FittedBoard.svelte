<!-- Keeps a player's controls on the screen. The rows of controls keep their size, and the rest of the board shrinks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../kit';
  import { BoardFit } from './fit';

  interface Props {
    table: Table;
    /** The game on the board, and the moves that are on offer in it. */
    game: string;
    verbs: string[];
    /** Whether the move matters more than whatever is above the board. */
    isUrgent: boolean;
    children: Snippet;
  }

  let { table, game, verbs, isUrgent, children }: Props = $props();
  const isFitted = $derived(table.you !== null && !table.over);

  function keepFitted(frame: HTMLElement): (() => void) | undefined {
    const scroller = frame.closest<HTMLElement>('.stage');
    const [main, room] = [frame.parentElement, scroller?.parentElement];
    if (!isFitted || !scroller || !main || !room) return;
    const fit = new BoardFit(frame, scroller, room);
    let lastVerbs = '';
    const update = (): void => {
      // They stay between turns, so that the board keeps its size.
      if (verbs.length) lastVerbs = verbs.join();
      fit.update(`${game} ${lastVerbs}`, isUrgent);
    };
    let request = 0;
    // A change to the page is fitted before it is drawn. A change of size waits, as its observer must not make another.
    const changes = new MutationObserver(update);
    const sizes = new ResizeObserver(() => (request = requestAnimationFrame(update)));
    changes.observe(room, { subtree: true, childList: true, characterData: true });
    sizes.observe(scroller);
    sizes.observe(main);
    return () => {
      changes.disconnect();
      sizes.disconnect();
      cancelAnimationFrame(request);
      fit.reset();
    };
  }
</script>

<div {@attach keepFitted}>{@render children()}</div>

<style>
  /* Inside a part that shrinks, a size that is divided by --scale stays as it is on the screen, as --least-tap does. */
  div :global(.board > :not(button, input, form, p, details, dialog, .actions, .choices, .controls)) {
    --scale: var(--board-scale, 1);
    --least-tap: calc(24.5px / var(--scale));
    zoom: var(--scale);
  }

  div :global(.board :is(dialog, .caption)) {
    zoom: calc(1 / var(--scale, 1));
  }

  div :global(.board :is(dialog, .caption) > *) {
    --scale: 1;
  }

  div:global([data-tight] :is(.board, .felt.stack, .controls.stack)) {
    gap: 0.3rem;
  }

  div:global([data-tight] .felt) {
    padding-block: 0.35rem;
  }

  div:global([data-tight] .board > :is(button, input)),
  div:global(
    [data-tight] .board > :is(.actions, .controls) :is(button, input, select):not(:where(.board) dialog *)
  ) {
    min-height: 40px;
    padding-block: 0.1rem;
    line-height: 1.2;
  }

  div:global([data-tight] .board :is(.caption, p.small):not(:where(.board) dialog *)) {
    min-height: 1.2em;
    font-size: 0.85rem;
    line-height: 1.2;
  }

  div:global([data-tight] .board summary) {
    padding-block: 0.15rem;
    font-size: 0.85rem;
  }

  div:global([data-tight] .board .label) {
    font-size: max(0.72rem, 0.58rem / var(--scale, 1));
  }
</style>
