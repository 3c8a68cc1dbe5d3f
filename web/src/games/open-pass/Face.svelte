<!-- A card's face, with a band in the colour of its back and that colour's initial. -->
<script lang="ts">
  import { t } from '../../wording';
  import { colour, face, initial } from './cards';

  let { card, isFlipped = false }: { card: string; isFlipped?: boolean } = $props();
</script>

<span
  class={['card', colour(card), { isFlipped }]}
  role="img"
  aria-label={t('card', {
    colour: t('colour', { colour: colour(card) }),
    face: face(card),
    flipped: isFlipped,
  })}
>
  <b>{face(card)}</b>
  <i>{initial(colour(card))}</i>
</span>

<style>
  .card {
    display: inline-grid;
    flex: none;
    grid-template-rows: 1fr auto;
    width: 1em;
    height: 1.4em;
    overflow: hidden;
    border-radius: 0.11em;
    background: var(--ivory);
    box-shadow: 0 2px 5px #0008;
    color: #23151a;
    font-size: var(--size);
    text-align: center;
    vertical-align: middle;
    white-space: nowrap;
    transition: rotate 250ms;
  }

  b {
    align-self: center;
    font-size: 0.62em;
    line-height: 1;
  }

  i {
    height: 1em;
    background: var(--band);
    color: #fff;
    font-size: 0.32em;
    font-style: normal;
    line-height: 1;
  }

  .isFlipped {
    rotate: 180deg;
  }

  .black {
    --band: #38333c;
  }

  .red {
    --band: #b81d3b;
  }

  .blue {
    --band: #2456b0;
  }
</style>
