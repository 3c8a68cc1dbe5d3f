<!-- A practice round: what to do now, above the game's own board. -->
<script lang="ts">
  import type { PracticeRound } from '../api/responses.gen';
  import { moveKey } from '../kit/move-key';
  import { noteSent } from '../kit/taps.svelte';
  import BoardHost from '../room/BoardHost.svelte';
  import FittedBoard from '../room/FittedBoard.svelte';
  import { t } from '../wording';
  import { Playback } from './playback.svelte';
  import Pointer from './Pointer.svelte';
  import { PracticeTable } from './table';

  interface Props {
    round: PracticeRound;
    startsByKeyboard: boolean;
    ondone: () => void;
  }

  let { round, startsByKeyboard, ondone }: Props = $props();
  const playback = $derived(new Playback(round));
  const { moment, wanted, isOver } = $derived(playback);
  const table = $derived(new PracticeTable(moment, takeMove));
  let usesKeyboard = $derived(startsByKeyboard);
  let hasStrayed = $state(false);
  /** Each one more draws the board afresh, without the choices that were made on it. */
  let clearings = $state(0);
  let stage = $state<HTMLElement>();

  function advance(): void {
    noteSent();
    hasStrayed = false;
    playback.advance();
  }

  function takeMove(key?: string): boolean {
    if (!wanted) return false;
    if (key === moveKey(wanted.usage, wanted.values)) {
      advance();
      return true;
    }
    noteSent();
    hasStrayed = true;
    clearings++;
    return false;
  }

  function skip(): void {
    if (wanted) clearings++;
    advance();
  }

  function restart(): void {
    clearings++;
    playback.restart();
  }

  $effect(() => {
    if (!moment.beat) return;
    const timer = setTimeout(() => playback.advance(), moment.beat);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={() => (usesKeyboard = true)} onpointerdown={() => (usesKeyboard = false)} />

<div class="round">
  <div class={['guide', { watching: moment.beat }]}>
    <div class="heading">
      <h2>
        {isOver
          ? t('finished')
          : t('step', { step: moment.step + 1, steps: round.steps.length, learner: round.learner })}
      </h2>
      {#if isOver}
        <button class="quiet" onclick={restart}>{t('again')}</button>
        <button class="primary" onclick={ondone} {@attach (button) => button.focus()}>{t('done')}</button>
      {:else}
        <button class="quiet" onclick={skip}>{wanted ? t('show-me') : t('go-on')}</button>
      {/if}
    </div>
    <p aria-live="polite">
      {#if hasStrayed}<b>{t('other-move')}</b>{/if}
      {moment.news ?? wanted?.prompt ?? round.closing}
    </p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
  <div class="stage" tabindex="0" bind:this={stage}>
    <div class={{ finished: isOver }} inert={!wanted}>
      {#key clearings}
        <FittedBoard
          {table}
          game={moment.scene.game}
          verbs={moment.scene.prompt?.moves.map(({ verb }) => verb) ?? []}
          isUrgent={!!wanted}
        >
          <BoardHost scene={moment.scene} before={moment.before} {table} />
        </FittedBoard>
      {/key}
    </div>
  </div>
  {#if wanted && stage}
    {#key wanted}<Pointer board={stage} step={wanted} takesFocus={usesKeyboard} />{/key}
  {/if}
</div>

<style>
  .round {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .guide {
    padding: 0 0.75rem 0.35rem;
    border-bottom: 2px solid var(--good);
    background: #12211a;
  }

  .watching {
    border-color: var(--line);
    background: var(--panel);
  }

  .heading {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    height: 36px;
    /* The button that leaves the round is in the corner. */
    padding-right: 2.25rem;
  }

  h2 {
    flex: 1;
    color: var(--good);
    font-family: inherit;
    font-size: 0.85rem;
    letter-spacing: 0;
  }

  button {
    min-height: 30px;
    padding: 0 0.7rem;
    outline-offset: -1px;
    font-size: 0.9rem;
  }

  /* It has room for a whole prompt at all times, so that the board does not jump as the words change. */
  p {
    min-height: 3.75em;
    font-size: 0.95rem;
    line-height: 1.25;
  }

  @media (min-width: 48rem) {
    .guide {
      padding: 0.25rem 1.25rem 0.6rem;
    }

    p {
      min-height: 2.5em;
      font-size: 1.15rem;
    }
  }

  b {
    color: var(--brass);
  }

  /* The match may go on, but its controls must not look as if they were waiting. */
  .finished {
    opacity: 0.6;
  }

  .stage {
    position: relative;
    padding: 0.4rem 0.75rem 0.75rem;
    overflow-y: auto;
  }
</style>
