<!-- The characters that each place of a password could hold, to cross out by hand. -->
<script lang="ts">
  import { t } from '../../wording';
  import { Jotter } from '../jotter.svelte';

  /** `excluded` are known to be in no place. */
  let { alphabet, excluded = [], page }: { alphabet: string; excluded?: string[]; page: string } = $props();
  const jotter = $derived(new Jotter(page));
  /** The jotter's keys. */
  const PLACES = ['1st', '2nd', '3rd', '4th'];
  /** A long alphabet is shown for one place at a time. */
  const isLong = $derived(alphabet.length > 10);
  let open = $state('1st');
  let last = $state<string>();

  const nameOf = (place: string): string => t('place', { place: PLACES.indexOf(place) + 1 });
  const crossOut = (characters: string): void =>
    [...characters].forEach((character) => jotter.set(`${open} ${character}`, 1));
</script>

{#if isLong}
  <div class="choices" role="group" aria-label={t('places')}>
    {#each PLACES as place (place)}<button
        aria-pressed={place === open}
        onclick={() => ([open, last] = [place, undefined])}
      >
        {nameOf(place)}
      </button>{/each}
  </div>
{/if}

<div class="pad" role="group" aria-label={t('notepad')}>
  {#each isLong ? [open] : PLACES as place (place)}
    <span>{nameOf(place)}</span>
    <div class="line">
      {#each alphabet as character (character)}
        {const key = `${place} ${character}`}
        <button
          aria-label={t('cross-out', { character, place: nameOf(place) })}
          aria-pressed={!!jotter.mark(key) || excluded.includes(character)}
          onclick={() => (jotter.set(key, 1 - jotter.mark(key)), (last = character))}
        >
          {character}
        </button>
      {/each}
    </div>
  {/each}
</div>
{#if isLong && last}
  {const at = $derived(alphabet.indexOf(last))}
  <div class="actions small">
    <button onclick={() => crossOut(alphabet.slice(0, at))}>
      {t('cross-out-before', { character: last })}
    </button>
    <button onclick={() => crossOut(alphabet.slice(at + 1))}>
      {t('cross-out-after', { character: last })}
    </button>
  </div>
{/if}

<style>
  .pad {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    padding: 0.3rem 0.4rem;
    border-radius: 8px;
    background: var(--ivory);
    color: #5a4a4e;
    font-size: 0.8rem;
  }

  .line {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    border-bottom: 1px solid #8a9bb0;
  }

  .line button,
  .line button[aria-pressed] {
    min-width: 0;
    min-height: 2rem;
    padding: 0;
    border: 0;
    background: none;
    color: #1c1215;
    font-size: 1rem;
  }

  .line button[aria-pressed='true'] {
    background: linear-gradient(to top right, transparent 45%, var(--garnet) 0 55%, transparent 0) center /
      70% 60% no-repeat;
    color: #7a6c6c;
    font-weight: 400;
  }

  .line button:focus-visible {
    outline-color: var(--garnet);
  }
</style>
