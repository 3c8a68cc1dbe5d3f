<!-- A playing card. Set --size for its width. -->
<script lang="ts">
  import { t } from '../wording';

  interface Props {
    /** Null lies face down. */
    value: number | string | null;
    /** Turns face up as it appears. */
    flips?: boolean;
    /** A mark in the corner, such as "+2". */
    badge?: string;
  }

  let { value, flips = false, badge }: Props = $props();
</script>

<span
  class="card"
  role="img"
  aria-label="{value === null ? t('hidden-card') : t('card', { value })} {badge ?? ''}"
>
  <span class="back"></span>
  {#if value !== null}<span class={['face display', { flips }]}>{value}</span>{/if}
  {#if badge}<span class="badge">{badge}</span>{/if}
</span>

<style>
  .card {
    position: relative;
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1.4em;
    font-size: var(--size, 3.5rem);
    vertical-align: middle;
    perspective: 6em;
  }

  .back,
  .face {
    position: absolute;
    inset: 0;
    border-radius: 0.11em;
    box-shadow: 0 2px 6px #0008;
  }

  .back {
    border: max(1px, 0.04em) solid var(--brass);
    background:
      url('/garnet.svg') center / 48% no-repeat,
      repeating-linear-gradient(45deg, #240a12 0 0.07em, #3a0e1c 0.07em 0.14em);
  }

  .face {
    display: grid;
    place-items: center;
    border-radius: 0.19em;
    background: var(--card-face);
    color: #7d0f2a;
    font-size: 0.58em;
    white-space: nowrap;
  }

  .flips {
    animation: flip 350ms calc(var(--suspense) - 350ms) backwards;
  }

  .badge {
    position: absolute;
    top: -0.5em;
    right: -0.8em;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--night);
    font-size: 0.85rem;
    font-weight: 700;
    white-space: nowrap;
  }

  @keyframes flip {
    from {
      transform: rotateY(90deg);
    }
  }
</style>
