<!-- The characters that each place of a password could hold, to cross out by hand. -->
<script lang="ts">
  import { Jotter } from './jotter.svelte';

  /** `excluded` are known to be in no place. */
  let { alphabet, excluded = [], page }: { alphabet: string; excluded?: string[]; page: string } = $props();
  const jotter = $derived(new Jotter(page));
</script>

<div class="pad" role="group" aria-label="Notepad">
  {#each ['1st', '2nd', '3rd', '4th'] as place (place)}
    <span>{place}</span>
    <div class="line">
      {#each alphabet as character (character)}
        {const key = `${place} ${character}`}
        <button
          aria-label="Cross out {character} in the {place} place"
          aria-pressed={!!jotter.mark(key) || excluded.includes(character)}
          onclick={() => jotter.set(key, 1 - jotter.mark(key))}
        >
          {character}
        </button>
      {/each}
    </div>
  {/each}
</div>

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

  button,
  button[aria-pressed] {
    min-width: 0;
    min-height: 2rem;
    padding: 0;
    border: 0;
    background: none;
    color: #1c1215;
    font-size: 1rem;
  }

  button[aria-pressed='true'] {
    background: linear-gradient(to top right, transparent 45%, var(--garnet) 0 55%, transparent 0) center /
      70% 60% no-repeat;
    color: #7a6c6c;
    font-weight: 400;
  }

  button:focus-visible {
    outline-color: var(--garnet);
  }
</style>
