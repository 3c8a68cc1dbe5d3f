<!-- The daily Gyul! Hap! puzzle, for one. It needs no room. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { count } from '../kit';
  import Masthead from '../shell/Masthead.svelte';
  import { flaw, trio } from './board';
  import { dateOf, stopwatch } from './calendar';
  import Found from './Found.svelte';
  import Grid from './Grid.svelte';
  import { PENALTY, Puzzle, type Call } from './puzzle.svelte';
  import Solved from './Solved.svelte';

  const puzzle = new Puzzle();
  const last = $derived(puzzle.calls.at(-1));
  let main: HTMLElement;

  $effect(() => {
    const timer = setInterval(puzzle.tick, 250);
    return () => clearInterval(timer);
  });

  async function start(): Promise<void> {
    puzzle.start();
    await tick();
    main.querySelector('button')?.focus();
  }

  function onkeydown({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (puzzle.stage !== 'playing' || repeat || ctrlKey || metaKey || altKey) return;
    if (/^[1-9]$/.test(key)) puzzle.toggle(Number(key));
    else if (key.toLowerCase() === 'h') puzzle.hap();
    else if (key.toLowerCase() === 'g') puzzle.gyul();
    else if (key === 'Escape') puzzle.clear();
  }

  function verdict({ said, ruling, isWrong }: Call): string {
    const words = {
      hap: () => `${said} is a hap.`,
      repeated: () => `${said} is already found.`,
      flawed: () => `${said}: just two share a ${flaw(puzzle.tiles, said)}.`,
      early: () => 'There is still a hap to find.',
      gyul: () => 'Gyul! None is left.',
    }[ruling]();
    return isWrong ? `✗ ${words} +${PENALTY} s` : `✓ ${words}`;
  }
</script>

<svelte:head><title>Daily puzzle · Garnet</title></svelte:head>
<svelte:window {onkeydown} onstorage={puzzle.refresh} />

<div class="page">
  <Masthead title="Daily Gyul! Hap!" />
  <main bind:this={main}>
    <section class="stack" aria-label="Board">
      <div class="felt">
        <div class="heading">
          <p class="label">
            {dateOf(puzzle.day)}<br />
            {puzzle.streak ? `Streak: ${count(puzzle.streak, 'day')}` : 'No streak yet'}
          </p>
          <p role="timer" aria-label="Time">{stopwatch(puzzle.seconds)}</p>
        </div>
        <Grid {puzzle} />
        <p role="status" class={['caption', { error: last?.isWrong }]}>
          {#key puzzle.calls.length}<span class="arrives">{last && verdict(last)}</span>{/key}
        </p>
      </div>

      {#if puzzle.stage === 'covered'}
        <button class="primary" onclick={start}>Start</button>
      {:else if puzzle.stage === 'playing'}
        <div class="actions">
          <button onclick={puzzle.gyul}>Gyul! <small>None left</small></button>
          <!-- A disabled button would drop the keyboard's focus after each call. -->
          <button class="primary" aria-disabled={puzzle.picked.length < 3} onclick={puzzle.hap}>
            Hap! <small>{puzzle.picked.length < 3 ? 'Pick 3 tiles' : trio(puzzle.picked)}</small>
          </button>
        </div>
        <p class="keys muted small centred">Keys: 1 to 9 pick, Esc clears, H calls hap and G calls gyul.</p>
      {/if}
    </section>

    <div class="stack">
      {#if puzzle.stage === 'solved'}<Solved {puzzle} />{/if}
      {#if puzzle.isStale}
        <button onclick={puzzle.turnToToday}>Go to today's puzzle</button>
      {/if}
      {#if puzzle.stage !== 'covered'}<Found tiles={puzzle.tiles} found={puzzle.found} />{/if}
      {#if puzzle.stage !== 'solved'}
        <section class="panel stack" aria-labelledby="how">
          <h2 id="how">How to play</h2>
          <p>
            Three tiles make a <b>hap</b> if their shapes, their colours and their grounds are each all alike or
            all different. A tile can be in several.
          </p>
          <p>Find every hap, and then call <b>gyul</b>. You are not told how many there are.</p>
          <p class="muted small">
            A wrong call adds {PENALTY} seconds, and the clock runs on if you leave. Everyone gets the same tiles
            today.
          </p>
        </section>
      {/if}
    </div>
  </main>
</div>

<style>
  .page {
    max-width: 52rem;
  }

  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.75rem 1.25rem;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.5rem 0.6rem;
  }

  [role='timer'] {
    font-size: 1.7rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1;
  }

  .caption {
    margin-top: 0.3rem;
    font-size: 0.85rem;
    font-weight: 600;
  }

  .caption:not(.error) {
    color: var(--good);
  }

  .actions button {
    flex-basis: 0;
    flex-direction: column;
    gap: 0;
    line-height: 1.2;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  small {
    font-weight: 400;
  }

  @media (hover: none), (max-width: 40rem) {
    .keys {
      display: none;
    }
  }
</style>
