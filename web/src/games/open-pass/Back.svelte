<!-- The back of a card. Its crest is not quite the same both ways up. -->
<script lang="ts">
  import { t } from '../../wording';
  import { initial } from './cards';
  import type { Back } from './types.gen';

  let { colour, is_flipped }: Back = $props();
</script>

<svg
  viewBox="0 0 50 70"
  class={[colour, { is_flipped }]}
  role="img"
  aria-label={t('back', { colour: t('colour', { colour }), flipped: is_flipped })}
>
  <rect x="0.5" y="0.5" width="49" height="69" rx="5" />
  <g>
    <rect x="4.5" y="4.5" width="41" height="61" rx="2.5" />
    <path d="M25 9 41 35 25 61 9 35z" />
    <path class="crest" d="M25 23 32 38 25 44 18 38z" />
  </g>
  {#each [0, 180] as turn (turn)}
    <text x="7" y="15" transform="rotate({turn} 25 35)">{initial(colour)}</text>
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: var(--size);
    stroke: #ffffff70;
    transition: rotate 250ms;
  }

  g {
    fill: none;
    stroke: var(--brass);
    stroke-width: 0.8;
  }

  text {
    fill: #fff;
    font-size: 11px;
    font-weight: 700;
    stroke: none;
  }

  .crest {
    fill: var(--brass);
  }

  .is_flipped {
    rotate: 180deg;
  }

  .black {
    fill: #17151a;
  }

  .red {
    fill: #9a1730;
  }

  .blue {
    fill: #1d4690;
  }

  /* On a television the letter is a third of the card's width, and the card is wide enough for that. */
  :global(.on-stage) svg {
    min-width: calc(var(--smallest-text) * 3);
  }

  :global(.on-stage) text {
    font-size: 17px;
  }
</style>
