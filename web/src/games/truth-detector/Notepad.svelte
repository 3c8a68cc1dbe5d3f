<!-- A row of digits for each place, to cross out by hand. -->
<script lang="ts">
  import { Jotter } from '../../kit';

  /** `excluded` are the digits that the rival has had to rule out. */
  let { excluded, page }: { excluded: number[]; page: string } = $props();
  const jotter = $derived(new Jotter(page));
  const PLACES = ['1st', '2nd', '3rd', '4th'];
</script>

<div class="pad" role="group" aria-label="Notepad">
  {#each PLACES as place (place)}
    <span>{place}</span>
    {#each { length: 10 }, digit (digit)}
      {const key = `${place} ${digit}`}
      <button
        aria-label="Cross out {digit} in the {place} place"
        aria-pressed={!!jotter.mark(key) || excluded.includes(digit)}
        onclick={() => jotter.set(key, 1 - jotter.mark(key))}
      >
        {digit}
      </button>
    {/each}
  {/each}
</div>

<style>
  .pad {
    display: grid;
    grid-template-columns: auto repeat(10, 1fr);
    align-items: center;
    padding: 0.3rem 0.4rem;
    border-radius: 8px;
    background: repeating-linear-gradient(var(--ivory) 0 calc(2rem - 1px), #b9c7d6 0 2rem) 0 0.3rem;
    color: #5a4a4e;
    font-size: 0.8rem;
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
