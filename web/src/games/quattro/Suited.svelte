<!-- A card whose colour has a shape too. Null lies face down. Set --size for its width. -->
<script lang="ts">
  import { Card } from '../../kit';
  import { t } from '../../wording';
  import { CARDS } from './constants.gen';

  let { card }: { card: string | null } = $props();
  const SHAPES = { red: '♥', green: '♣', blue: '♠', yellow: '♦', grey: '○' };
</script>

{#if card === null}
  <Card value={null} />
{:else}
  {const { colour, value } = $derived(CARDS[card])}
  <span
    class="card display"
    style:background="var(--{colour}, #b4b4b8)"
    role="img"
    aria-label={t('card', { colour, value })}
  >
    <span>{value}</span><span class="shape">{SHAPES[colour]}&#xFE0E;</span>
  </span>
{/if}

<style>
  .card {
    --width: var(--size, 3.5rem);
    display: inline-grid;
    flex: none;
    place-content: center;
    width: var(--width);
    height: calc(var(--width) * 1.4);
    border: calc(var(--width) * 0.05) solid var(--ivory);
    border-radius: calc(var(--width) * 0.11);
    box-shadow: 0 2px 6px #0008;
    color: var(--night);
    font-size: calc(var(--width) * 0.54);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
    vertical-align: middle;
  }

  .shape {
    font-family: var(--text);
    font-size: 0.9em;
  }
</style>
