<!-- The clock, and results. -->
<script lang="ts">
  import type { Listing, Scene } from '../api/responses.gen';
  import { isCovered } from '../day/dates';
  import { list } from '../kit';
  import Dialog from '../kit/Dialog.svelte';
  import { isHostsTurn } from '../room/status';
  import { nameOf, PICKER } from '../season/programme';
  import type { Desk } from './desk';
  import Line from './Line.svelte';
  import ResultDialog from './ResultDialog.svelte';

  let { desk, scene, games }: { desk: Desk; scene: Scene; games: Listing[] } = $props();
  const { room } = $derived(desk);
  const { prompt, result } = $derived(desk.console);
  /** The id of the phase that the host is being asked about ending. */
  let ending = $state<number>();

  /** The dialog for a result closes if that match ends, or the next one starts. */
  let judged = $state<string>();
  const key = $derived(`${result?.stage} ${!result?.entered}`);

  const minutes = $derived([60, 5].find((step) => (room.countdown?.length ?? 0) >= step * 4 * 60_000) ?? 1);

  const awaited = $derived.by(() => {
    const { programme, seats, clock } = scene;
    const isAway = (name: string): boolean =>
      room.people.some((each) => each.name === name && !each.bot && !each.is_online);
    const named = (names: string[]): string =>
      list(names.map((name) => (isAway(name) ? `${name} (away)` : name)));
    if (room.reading.length)
      return `${named(room.reading.map((seat) => room.people[seat].name))} to read the rules`;
    if (scene.awaited.length) return `a move from ${named(scene.awaited.map((seat) => seats[seat].name))}`;
    const isIn = (name: string): boolean =>
      !programme?.is_interval ||
      programme.names.some((each, seat) => each === name && !programme.eliminated.includes(seat));
    const talking = seats.filter(
      ({ name, has_resigned }, seat) => !has_resigned && !scene.ready.includes(seat) && isIn(name),
    );
    return clock?.kind === 'talk' && talking.length
      ? `${named(talking.map(({ name }) => name))} to be done`
      : isHostsTurn(scene)
        ? 'the host'
        : 'the clock';
  });

  const next = $derived.by(() => {
    const { programme } = scene;
    if (!programme) return 'the result';
    const { act, episodes, episode, finale, is_interval, game } = programme;
    if (act === 'items')
      return is_interval && !scene.verdict ? 'the draw of items' : 'the first game of the final';
    if (game === PICKER) return 'the briefing for the game that they choose';
    if (is_interval && !scene.verdict) return nameOf(games, game);
    if (act === 'main-match') return is_interval ? 'the ceremony' : 'the recap, and then the ceremony';
    if (act === 'ceremony') return `the death match: ${nameOf(games, episodes[episode].death)}`;
    if (act === 'final') return 'the next game, unless this one decides it';
    const coming = episodes.at(episode + 1);
    return coming
      ? `the next episode: ${nameOf(games, coming.main)}`
      : finale.length
        ? 'the final'
        : 'the champion';
  });
</script>

<p class="small"><span class="label">Waiting for</span> {awaited}</p>
<p class="small"><span class="label">Next</span> {next}</p>
<div class="actions">
  <button
    class={{ primary: room.is_paused }}
    onclick={() => desk.order({ type: 'pause', on: !room.is_paused })}
  >
    {room.is_paused ? 'Resume' : 'Pause'}
  </button>
  <button
    disabled={!scene.clock?.deadline || isHostsTurn(scene)}
    onclick={() => desk.order({ type: 'extend', prompt, by: minutes * 60_000 })}
  >
    {room.countdown?.date ? (isCovered(scene.day) ? 'Add a day' : 'Add a round') : `Add ${minutes} min`}
  </button>
  <button disabled={isHostsTurn(scene)} onclick={() => (ending = prompt)}>End phase</button>
</div>
{#if result}
  <button onclick={() => (judged = key)}>
    {result.entered ? 'Correct' : 'Enter'} the result
  </button>
{/if}
<Line label="To everyone" action="Announce" onsend={(text) => desk.order({ type: 'announce', text })} />

{#if result && judged === key}
  <ResultDialog {desk} open={result} name={nameOf(games, result.game)} onclose={() => (judged = undefined)} />
{:else if ending === prompt}
  <Dialog title="End this phase?" onclose={() => (ending = undefined)}>
    <p>It ends as if its clock had run out. The referee moves for anyone who still has to.</p>
    <button class="primary" onclick={() => desk.order({ type: 'close', prompt })}>End it</button>
  </Dialog>
{/if}
