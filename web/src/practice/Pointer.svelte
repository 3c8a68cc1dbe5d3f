<!-- Rings the control that the learner is to use next, and points an arrow at it. -->
<script lang="ts">
  import type { PracticeStep } from '../api/responses.gen';
  import { t } from '../wording';
  import { nextControl } from './nextControl';

  interface Props {
    board: HTMLElement;
    step: PracticeStep;
    /** Whether the focus follows the pointer, as it does for somebody who plays by keyboard. */
    takesFocus: boolean;
  }

  /** In pixels: the height of the arrow with its label. */
  const LABEL_HEIGHT = 48;

  let { board, step, takesFocus }: Props = $props();
  let control = $state.raw<HTMLElement>();
  let text = $state<string>();
  let x = $state(0);
  let y = $state(0);
  let isBelow = $state(false);

  // A board moves, shrinks and is typed in without a word to anybody, so it is looked at before each repaint.
  $effect(() => {
    let request = requestAnimationFrame(function follow() {
      const next = nextControl(board, step);
      control = next?.element;
      text = next?.text;
      if (control) {
        const { left, top, bottom, width } = control.getBoundingClientRect();
        x = left + width / 2;
        // What is above a field is usually needed to fill it in, so a label goes below if it can.
        isBelow = !!text && bottom + LABEL_HEIGHT < board.getBoundingClientRect().bottom;
        y = isBelow ? bottom : top;
      }
      request = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(request);
  });

  $effect(() => {
    const pointed = control;
    pointed?.toggleAttribute('data-pointed', true);
    pointed?.scrollIntoView({ block: 'nearest' });
    return () => pointed?.removeAttribute('data-pointed');
  });

  $effect(() => {
    if (takesFocus) control?.focus();
  });

  /** A board's own dialog lies over everything outside it, so the arrow goes into the control's dialog. */
  function keepInFront(arrow: HTMLElement): () => void {
    control?.closest('dialog')?.append(arrow);
    return () => arrow.remove();
  }
</script>

<span hidden>
  {#if control}
    <div
      class={['arrow', { below: isBelow }]}
      style:left="{x}px"
      style:top="{y}px"
      role="status"
      {@attach keepInFront}
    >
      {#if text}<span>{t('enter')} <kbd>{text.toUpperCase()}</kbd></span>{/if}
    </div>
  {/if}
</span>

<style>
  :global(:root [data-pointed]) {
    outline: 3px solid var(--good);
    /* Drawn inside, since a piece's neighbours can lie over its edge. */
    outline-offset: -2px;
    box-shadow:
      0 0 0 3px var(--night),
      0 0 14px 3px var(--good);
  }

  /* The ring has taken the outline, so the focus shows as a second ring. */
  :global(:root [data-pointed]:focus-visible) {
    outline: 6px double var(--good);
  }

  .arrow {
    position: fixed;
    z-index: 4;
    display: grid;
    justify-items: center;
    translate: -50% calc(-100% - 3px);
    filter: drop-shadow(0 0 2px #000) drop-shadow(0 0 1px #000);
    pointer-events: none;
    animation: bob 700ms ease-in-out infinite alternate;
  }

  .arrow::after {
    content: '';
    border: 10px solid transparent;
    border-top: 13px solid var(--good);
    border-bottom: 0;
  }

  .below {
    translate: -50% 8px;
  }

  .below::after {
    order: -1;
    rotate: 180deg;
  }

  .arrow span {
    padding: 0.1rem 0.6rem;
    border-radius: 8px;
    background: var(--good);
    color: var(--night);
    white-space: nowrap;
  }

  kbd {
    font: inherit;
    font-weight: 700;
  }

  @keyframes bob {
    to {
      transform: translateY(-5px);
    }
  }
</style>
