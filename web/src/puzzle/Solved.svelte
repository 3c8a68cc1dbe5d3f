<!-- The result, and a text of it to pass on. The text does not give away how many haps there are. -->
<script lang="ts">
  import { count } from '../kit';
  import { sharedOrigin } from '../shell/address.svelte';
  import { copyField } from '../shell/copy';
  import { PUZZLE } from '../shell/route.svelte';
  import { dateOf, stopwatch } from './calendar';
  import { PENALTY, type Puzzle } from './puzzle.svelte';

  let { puzzle }: { puzzle: Puzzle } = $props();
  let field: HTMLTextAreaElement;
  let heading: HTMLElement;
  let copied = $state(false);

  const time = $derived(stopwatch(puzzle.seconds));
  const slips = $derived(puzzle.wrong ? count(puzzle.wrong, 'wrong call') : 'no wrong calls');
  const lines = $derived([
    `Gyul! Hap! ${dateOf(puzzle.day)}`,
    `${time} with ${slips}`,
    ...(puzzle.streak ? [`Streak: ${count(puzzle.streak, 'day')}`] : []),
    sharedOrigin() + PUZZLE,
  ]);

  // The button that had the focus has gone.
  $effect(() => heading.focus());
</script>

<section class="panel stack arrives" aria-label="Result">
  <h2 bind:this={heading} tabindex="-1">Solved in {time}</h2>
  <p class="muted">
    {count(puzzle.found.length, 'hap')} and {slips}{puzzle.wrong
      ? `, which added ${PENALTY * puzzle.wrong} seconds`
      : ''}.
    {#if !puzzle.isStale}New tiles come at midnight.{/if}
  </p>
  <textarea
    bind:this={field}
    class="small"
    value={lines.join('\n')}
    rows={lines.length}
    readonly
    aria-label="Result as text"></textarea>
  <button class="primary" onclick={async () => (copied = await copyField(field))}>
    {copied ? 'Copied' : 'Copy result'}
  </button>
</section>

<style>
  h2 {
    color: var(--brass);
    outline: none;
  }

  textarea {
    resize: none;
  }
</style>
