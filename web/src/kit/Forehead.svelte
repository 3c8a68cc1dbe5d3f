<!-- A player's head, with a card held against it. -->
<script lang="ts">
  import { t } from '../wording';
  import Card from './Card.svelte';

  interface Props {
    card: number | null;
    bonus: number;
    flips: boolean;
    won: boolean;
    name: string;
    note?: string;
  }

  let { card, bonus, flips, won, name, note }: Props = $props();
</script>

<div class={{ won }} role="group" aria-label={t('card-held-by', { name })}>
  <svg viewBox="0 0 100 120" aria-hidden="true">
    <path d="M2 120c2-17 16-22 35-27v-9h26v9c19 5 33 10 35 27z" />
    <ellipse cx="50" cy="56" rx="29" ry="35" />
    <path class="eyes" d="M34 69q5 3 10 0m12 0q5 3 10 0" />
  </svg>
  <span class="card"><Card value={card} {flips} badge={bonus ? `+${bonus}` : undefined} /></span>
  <p class="label one-line">{name}</p>
  {#if note}<b class="small">{note}</b>{/if}
</div>

<style>
  div {
    --width: clamp(6rem, 27cqi, 10rem);
    --size: calc(var(--width) * 0.45);
    position: relative;
    width: var(--width);
    text-align: center;
  }

  svg {
    display: block;
    fill: #150a0e;
    stroke: var(--brass-deep);
    transition: stroke 300ms;
  }

  .eyes {
    fill: none;
    stroke-linecap: round;
    stroke-width: 2;
  }

  .won svg {
    filter: drop-shadow(0 0 8px var(--brass));
    stroke: var(--brass);
    transition: all 300ms var(--suspense);
  }

  .card {
    position: absolute;
    inset: 0 0 auto;
    rotate: -3deg;
  }

  b {
    color: var(--brass);
    white-space: nowrap;
  }

  p {
    margin-top: 0.25rem;
  }

  :global([data-tight]) div {
    --width: clamp(5rem, 20cqi, 8rem);
  }
</style>
