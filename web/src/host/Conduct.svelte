<!-- The clock, and results. -->
<script lang="ts">
  import type { Listing, Scene } from '../api/responses.gen';
  import { isCovered } from '../day/dates';
  import Dialog from '../kit/Dialog.svelte';
  import { isHostsTurn } from '../room/status';
  import { nameOf, PICKER } from '../season/programme';
  import { allOf, t } from '../wording';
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
      allOf(names.map((name) => (isAway(name) ? t('name-away', { name }) : name)));
    if (room.reading.length)
      return t('await-reading', { names: named(room.reading.map((seat) => room.people[seat].name)) });
    if (scene.awaited.length)
      return t('await-move', { names: named(scene.awaited.map((seat) => seats[seat].name)) });
    const isIn = (name: string): boolean =>
      !programme?.is_interval ||
      programme.names.some((each, seat) => each === name && !programme.eliminated.includes(seat));
    const talking = seats.filter(
      ({ name, has_resigned }, seat) => !has_resigned && !scene.ready.includes(seat) && isIn(name),
    );
    return clock?.kind === 'talk' && talking.length
      ? t('await-done', { names: named(talking.map(({ name }) => name)) })
      : isHostsTurn(scene)
        ? t('await-host')
        : t('await-clock');
  });

  const next = $derived.by(() => {
    const { programme } = scene;
    if (!programme) return t('next-result');
    const { act, episodes, episode, finale, is_interval, game } = programme;
    if (act === 'items') return is_interval && !scene.verdict ? t('next-items') : t('next-first-game');
    if (game === PICKER) return t('next-briefing');
    if (is_interval && !scene.verdict) return nameOf(games, game);
    if (act === 'main-match') return is_interval ? t('next-ceremony') : t('next-recap');
    if (act === 'ceremony') return t('next-death-match', { game: nameOf(games, episodes[episode].death) });
    if (act === 'final') return t('next-game');
    const coming = episodes.at(episode + 1);
    return coming
      ? t('next-episode', { game: nameOf(games, coming.main) })
      : finale.length
        ? t('next-final')
        : t('next-champion');
  });
</script>

<p class="small"><span class="label">{t('waiting-for')}</span> {awaited}</p>
<p class="small"><span class="label">{t('next')}</span> {next}</p>
<div class="actions">
  <button
    class={{ primary: room.is_paused }}
    onclick={() => desk.order({ type: 'pause', on: !room.is_paused })}
  >
    {room.is_paused ? t('resume') : t('pause')}
  </button>
  <button
    disabled={!scene.clock?.deadline || isHostsTurn(scene)}
    onclick={() => desk.order({ type: 'extend', prompt, by: minutes * 60_000 })}
  >
    {room.countdown?.date
      ? isCovered(scene.day)
        ? t('add-day')
        : t('add-round')
      : t('add-minutes', { minutes })}
  </button>
  <button disabled={isHostsTurn(scene)} onclick={() => (ending = prompt)}>{t('end-phase')}</button>
</div>
{#if result}
  <button onclick={() => (judged = key)}>
    {result.entered ? t('correct-result') : t('enter-result')}
  </button>
{/if}
<Line
  label={t('to-everyone')}
  action={t('announce')}
  onsend={(text) => desk.order({ type: 'announce', text })}
/>

{#if result && judged === key}
  <ResultDialog {desk} open={result} name={nameOf(games, result.game)} onclose={() => (judged = undefined)} />
{:else if ending === prompt}
  <Dialog title={t('ask-end-phase')} onclose={() => (ending = undefined)}>
    <p>{t('end-phase-note')}</p>
    <button class="primary" onclick={() => desk.order({ type: 'close', prompt })}>{t('end-it')}</button>
  </Dialog>
{/if}
