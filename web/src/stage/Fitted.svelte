<!--
  Draws its content as large as fits the space that it is given. Content that has to shrink is laid out wider, so that
  it still fills the space, and its text stops shrinking at the stage's smallest size. What still does not fit is paged.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Paged from './Paged.svelte';

  /** `width` is the least that the content is laid out at, in rem. */
  let { width = 40, children }: { width?: number; children: Snippet } = $props();
  /** Each scale that is tried is this share of the one before. */
  const STEP = 0.95;
  /** Beyond this, text that may not shrink would outgrow the pieces that it is on. */
  const SMALLEST_TEXT_IN_REM = 1.5;
  /** Content grows again only once it fills less of the space, so that a line that comes and goes makes no pulse. */
  const LEAST_FILLED = 0.8;
  let space: HTMLElement;
  let content: HTMLElement;
  let scale = 0;
  let height = $state(0);

  const filled = (): number => (content.offsetHeight * scale) / space.clientHeight;

  function fit(narrowest: number): void {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const largest = space.clientWidth / (narrowest * rem);
    const smallest = parseFloat(getComputedStyle(space).fontSize) / (SMALLEST_TEXT_IN_REM * rem);
    if (!largest) return;
    for (scale = largest; ; scale *= STEP) {
      content.style.setProperty('--fit', String(scale));
      if (filled() <= 1 || scale * STEP < smallest) return;
    }
  }

  $effect(() => {
    const narrowest = width;
    let frame = 0;
    let hasNewSpace = false;
    // Fitting resizes the content, which an observer may not do in its own callback.
    const observer = new ResizeObserver((changes) => {
      hasNewSpace ||= changes.some(({ target }) => target === space);
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        if (hasNewSpace || filled() > 1 || filled() < LEAST_FILLED) fit(narrowest);
        hasNewSpace = false;
        height = Math.floor(content.offsetHeight * scale);
      });
    });
    observer.observe(space);
    observer.observe(content);
    fit(narrowest);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  });
</script>

<div class="space" bind:this={space}>
  <Paged>
    <div class="scaled" style:height="{height}px">
      <div class="content on-stage" bind:this={content}>{@render children()}</div>
    </div>
  </Paged>
</div>

<style>
  .space {
    height: 100%;
    overflow: hidden;
    font-size: var(--smallest-text);
  }

  .scaled {
    position: relative;
  }

  .content {
    --smallest-text: calc(var(--stage-text) / var(--fit));
    position: absolute;
    width: calc(100% / var(--fit));
    font-size: 1rem;
    transform: scale(var(--fit));
    transform-origin: 0 0;
  }

  /* The kit's pieces make room for text that has not shrunk with them. */
  .content :global {
    .person {
      width: auto;
      min-width: max(var(--disc) * 1.45, var(--smallest-text) * 4);
      max-width: calc(var(--smallest-text) * 6.2);
      padding-inline: 0.15em;
    }

    .person .note,
    .seat .notes {
      max-width: 100%;
      line-height: 1.1;
      overflow-wrap: normal;
      white-space: normal;
    }

    .person .mark {
      width: 1.2em;
      line-height: 1.2;
    }

    .tile {
      min-width: calc(var(--smallest-text) * 1.3);
    }

    .card {
      min-width: calc(var(--smallest-text) * 1.1);
      min-height: calc(var(--smallest-text) * 1.55);
    }

    .label {
      overflow-wrap: normal;
    }
  }
</style>
