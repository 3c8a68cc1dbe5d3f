<!-- A card such as "10H". Set --size for its width. -->
<script lang="ts">
  import { t } from '../../wording';
  import { CARDS } from './constants.gen';

  let { card }: { card: string } = $props();
  const SHAPES = { spades: '♠', hearts: '♥', clubs: '♣', diamonds: '♦' };
  const { rank, suit } = $derived(CARDS[card]);
</script>

<span class={suit} role="img" aria-label={t('card', { rank, suit })}>
  {rank}<br />{SHAPES[suit]}&#xFE0E;
</span>

<style>
  span {
    --width: var(--size, 2.2rem);
    display: inline-grid;
    flex: none;
    place-content: center;
    width: var(--width);
    height: calc(var(--width) * 1.35);
    border-radius: 5px;
    background: var(--card-face);
    box-shadow: 0 2px 5px #0008;
    color: var(--night);
    font-size: calc(var(--width) * 0.5);
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }

  .hearts,
  .diamonds {
    color: var(--garnet);
  }
</style>
