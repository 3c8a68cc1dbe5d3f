<!-- Steps through a finished match on its own board, with every secret shown. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Scene } from '../api/responses.gen';
  import { Table } from '../kit';

  import Loading from '../shell/Loading.svelte';
  import BoardHost from './BoardHost.svelte';

  /** `you` is a name, since a season's seats change from match to match. */
  let { code, you, onclose }: { code: string; you?: string; onclose: () => void } = $props();
  const seatOf = ({ seats }: Scene): number | null =>
    [...seats.keys()].find((seat) => seats[seat].name === you) ?? null;
  let at = $state(0);
  /** The last step, while the replay plays by itself. */
  let until = $state(0);

  $effect(() => {
    if (at >= until) return;
    const timer = setTimeout(() => at++, 1200);
    return () => clearTimeout(timer);
  });
</script>

{#await api.replay(code)}
  <Loading />
{:then { frames }}
  {const { events, scene: unseated } = $derived(frames[at])}
  {const scene = $derived({ ...unseated, you: seatOf(unseated) })}
  {const history = $derived(frames.slice(0, at + 1).flatMap((frame) => frame.events))}
  {const reveal = $derived(events.findLast(({ showing }) => showing !== 'plain'))}
  <section class="panel stack" aria-label="Replay">
    <div class="heading">
      <h2>Step {at} of {frames.length - 1}</h2>
      <button class="quiet" onclick={() => (until = at < until ? 0 : frames.length - 1)}>
        {at < until ? 'Pause' : 'Play'}
      </button>
      <button class="quiet" aria-label="Back to result" onclick={onclose}>Back</button>
    </div>
    <div class="controls">
      <button aria-label="Previous step" disabled={at === 0} onclick={() => at--}>←</button>
      <input type="range" min="0" max={frames.length - 1} bind:value={at} aria-label="Step" />
      <button aria-label="Next step" disabled={at === frames.length - 1} onclick={() => at++}>→</button>
    </div>
  </section>
  <BoardHost
    {scene}
    before={reveal && frames[at - 1]?.scene.view}
    table={new Table({ scene, events: history, reveal })}
  />
  <div class="small centred" role="status">
    {#each events as { n, text } (n)}<p>{text}</p>{/each}
  </div>
{:catch error}
  <p class="panel error" role="alert">{error.message}</p>
  <button onclick={onclose}>Back to result</button>
{/await}

<style>
  section {
    gap: 0;
    padding: 0.1rem 0.75rem 0.6rem;
  }

  h2 {
    font-size: 1rem;
  }

  .heading,
  .controls {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  h2,
  input {
    flex: 1;
    min-width: 0;
  }
</style>
