<!-- The daily Gyul! Hap! puzzle, for one. It needs no room. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Masthead from '../shell/Masthead.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { Rich, slot, t } from '../wording';
  import { flaw, trio } from './board';
  import { dateOf, stopwatch } from './calendar';
  import Found from './Found.svelte';
  import Grid from './Grid.svelte';
  import { PENALTY, Puzzle, type Call } from './puzzle.svelte';
  import Solved from './Solved.svelte';

  const puzzle = new Puzzle();
  const last = $derived(puzzle.calls.at(-1));
  const task = new Task();
  let main: HTMLElement;

  // The puzzle needs no player, so a failure changes nothing.
  puzzle.shareWithPlayer().catch(() => undefined);

  $effect(() => {
    const timer = setInterval(puzzle.tick, 250);
    return () => clearInterval(timer);
  });

  async function start(): Promise<void> {
    await task.run(() => puzzle.start());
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
      hap: () => t('is-a-hap', { trio: said }),
      repeated: () => t('repeated', { trio: said }),
      flawed: () => t('flawed', { trio: said, feature: flaw(puzzle.tiles, said) ?? '' }),
      early: () => t('early'),
      gyul: () => t('none-is-left'),
    }[ruling]();
    return isWrong ? `✗ ${words} ${t('penalty', { seconds: PENALTY })}` : `✓ ${words}`;
  }
</script>

<svelte:head><title>{t('page-title')}</title></svelte:head>
<svelte:window {onkeydown} onstorage={puzzle.refresh} />

<div class="page">
  <Masthead title={t('title')} />
  <main bind:this={main}>
    <section class="stack" aria-label={t('board')}>
      <div class="felt">
        <div class="heading">
          <p class="label">
            {dateOf(puzzle.day)}<br />
            {puzzle.streak ? t('streak', { n: puzzle.streak }) : t('no-streak')}
          </p>
          <p role="timer" aria-label={t('time')}>{stopwatch(puzzle.seconds)}</p>
        </div>
        <Grid {puzzle} />
        <p role="status" class={['caption', { error: last?.isWrong }]}>
          {#key puzzle.calls.length}<span class="arrives">{last && verdict(last)}</span>{/key}
        </p>
      </div>

      {#if puzzle.stage === 'covered'}
        <button class="primary" onclick={start}>{t('start')}</button>
        <Mishap {task} />
      {:else if puzzle.stage === 'playing'}
        <div class="actions">
          <button onclick={puzzle.gyul}>{t('call-gyul')} <small>{t('none-left')}</small></button>
          <!-- A disabled button would drop the keyboard's focus after each call. -->
          <button class="primary" aria-disabled={puzzle.picked.length < 3} onclick={puzzle.hap}>
            {t('call-hap')} <small>{puzzle.picked.length < 3 ? t('pick-three') : trio(puzzle.picked)}</small>
          </button>
        </div>
        <p class="keys muted small centred">{t('keys')}</p>
      {/if}
    </section>

    <div class="stack">
      {#if puzzle.stage === 'solved'}<Solved {puzzle} />{/if}
      {#if puzzle.isStale}
        <button onclick={puzzle.turnToToday}>{t('to-today')}</button>
      {/if}
      {#if puzzle.stage !== 'covered'}<Found tiles={puzzle.tiles} found={puzzle.found} />{/if}
      {#if puzzle.stage !== 'solved'}
        <section class="panel stack" aria-labelledby="how">
          <h2 id="how">{t('how-to-play')}</h2>
          <p>
            <Rich text={t('what-a-hap-is', { hap: slot('hap') })}>
              {#snippet hap()}<b>{t('hap')}</b>{/snippet}
            </Rich>
          </p>
          <p>
            <Rich text={t('goal', { gyul: slot('gyul') })}>
              {#snippet gyul()}<b>{t('gyul')}</b>{/snippet}
            </Rich>
          </p>
          <p class="muted small">
            {t('small-print', { seconds: PENALTY })}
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
