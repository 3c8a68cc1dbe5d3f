<!-- The player's own tiles, to try in any order. Two taps swap two tiles. -->
<script lang="ts">
  import { t } from '../../wording';
  import { NUMBERS } from './constants.gen';
  import Tiles from './Tiles.svelte';

  let { tiles }: { tiles: string[] } = $props();
  const isSign = (tile: string): boolean => NUMBERS[tile] === null;
  /** The order that the player has chosen. Tiles bought since then follow it, as numbers and signs in turn. */
  let arranged = $state<string[]>([]);
  const laid = $derived.by(() => {
    const [order, rest] = [[...arranged], [...tiles]];
    for (const tile of arranged) rest.splice(rest.indexOf(tile), 1);
    while (rest.length) {
      const fits = rest.findIndex((tile) => isSign(tile) === (order.length % 2 === 1));
      order.push(...rest.splice(Math.max(0, fits), 1));
    }
    return order;
  });
  let lifted = $state<number>();

  function tap(at: number): void {
    if (lifted !== undefined) arranged = laid.with(at, laid[lifted]).with(lifted, laid[at]);
    lifted = lifted === undefined ? at : undefined;
  }

  /** Why the tiles are no expression as they lie, if they are not. */
  const fault = $derived.by(() => {
    const missing = 2 * laid.filter(isSign).length + 1 - laid.length;
    if (!laid.length) return t('tray-empty');
    if (laid.length === 1 && !missing) return t('needs-both');
    if (missing > 0) return t('needs-numbers', { n: missing });
    if (missing < 0) return t('needs-signs', { n: -missing });
    if (laid.some((tile, at) => isSign(tile) === (at % 2 === 0))) return t('alternate');
    return undefined;
  });

  /** The server never sees the player's trial order, so its value is worked out here. It decides nothing. */
  function value(): number {
    const numbers = laid.flatMap((tile) => NUMBERS[tile] ?? []);
    const terms: number[] = [numbers[0]];
    for (let at = 1; at < laid.length; at += 2) {
      const [operator, number] = [laid[at], numbers[(at + 1) / 2]];
      if (operator === 'x' || operator === '/')
        terms[terms.length - 1] *= operator === 'x' ? number : 1 / number;
      else terms.push(operator === '+' ? number : -number);
    }
    return Number(terms.reduce((sum, term) => sum + term).toFixed(2));
  }
</script>

<div role="group" aria-label={t('tray')}>
  {#each laid as tile, at (at)}
    <button aria-pressed={lifted === at} onclick={() => tap(at)}><Tiles tiles={[tile]} /></button>
  {/each}
  <output class={fault ? 'muted small' : 'display'}>{fault ?? `= ${value()}`}</output>
</div>

<style>
  div {
    --size: 2.1rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    min-height: 3.3rem;
    padding: 0.2rem;
    border: 1px solid var(--brass-deep);
    border-radius: var(--radius);
    background: #261d12;
  }

  div button {
    min-width: 0;
    padding: 2px;
  }

  button:not([aria-pressed='true']) {
    border-color: transparent;
    background: none;
  }

  output {
    padding-inline: 0.4rem;
  }

  .display {
    color: var(--brass);
    font-size: 1.4rem;
  }
</style>
