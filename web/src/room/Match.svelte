<!-- A match: whose move it is, the board, and in the end the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../api/connection.svelte';
  import { keepsakes } from '../api/keepsakes';
  import type { Listing, RoomView, Scene } from '../api/responses.gen';
  import { Act, Clock, Sure, Table } from '../kit';
  import Dialog from '../kit/Dialog.svelte';
  import { collectDoneWarning } from '../kit/done.svelte';
  import { bearsOn } from '../kit/records';
  import Hint from '../coach/Hint.svelte';
  import { isMinded } from '../day/dates';

  import { Desk } from '../host/desk';

  import PracticeOffer from '../practice/PracticeOffer.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import Summary from '../shell/Summary.svelte';
  import type { Rooms } from '../talk/rooms.svelte';
  import { Rich, slot, t } from '../wording';
  import BoardHost from './BoardHost.svelte';
  import FittedBoard from './FittedBoard.svelte';

  import { isHostsTurn, isRecalled as wasRecalled, status } from './status';

  interface Props {
    connection: Connection;
    rooms: Rooms;
    room: RoomView;
    scene: Scene;
    game: Listing;
    /** In a season, the game that is on or about to be. */
    onNow: Listing;
    /** The whole catalogue, from which a season takes its games. */
    games: Listing[];
    commitment: string;
  }

  let { connection, rooms, room, scene, game, onNow, games, commitment }: Props = $props();
  let knowsGame = $derived(keepsakes.knowsGame(game.id));
  /** The replay has an entry in the browser's history, so that Back leaves it for the result. */
  const isReplayEntry = (): boolean => history.state?.isReplay === true;
  let replaying = $state(isReplayEntry());

  const reveal = $derived(connection.reveals.at(0));
  const table = $derived(
    new Table({
      scene,
      events: connection.events,
      reveal,
      people: room.people,
      listing: onNow,
      games,
      send: connection.move,
    }),
  );
  const { programme } = $derived(scene);
  const isFinished = $derived(room.status === 'finished');
  const isPause = $derived(programme?.is_interval ?? false);
  const isReading = $derived(room.you !== null && room.reading.includes(room.you));
  const yourMove = $derived(!reveal && table.isAwaited(table.you) && !isMinded(room));

  const countdown = $derived(room.reading_time ?? (isHostsTurn(scene) ? null : room.countdown));

  const part = $derived(table.mine(scene.seats)?.part);
  const isRecalled = $derived(wasRecalled(table));
  const desk = $derived(room.console && new Desk(connection, room, room.console));
  /** A host who has turned the secrets on has them on the board. */
  const open = $derived(room.reading.length ? undefined : room.console?.secrets?.scene);

  $effect(() => {
    if (isReading && knowsGame) untrack(() => void connection.act({ type: 'begin' }));
  });

  const boardWarning = collectDoneWarning();
  /** What the player stands to lose by saying that they are done. */
  const doneWarning = $derived.by(() => {
    const phase = scene.day?.phase;
    // By the day, a floor of several rounds opens again after each but the last.
    const opensAgain = phase?.type === 'round' && phase.number < phase.of;
    if (isPause || opensAgain || !table.offers('ready')) return undefined;
    return boardWarning.text;
  });

  const me = $derived(room.people[room.you ?? -1]?.name);
  /** The player's open promises that a move on offer could keep or break. */
  const vows = $derived(
    (scene.deals?.records ?? []).filter(
      (record) =>
        record.from === me &&
        record.is_promise &&
        record.fate === 'open' &&
        scene.prompt?.moves.some((form) => bearsOn(form, record)),
    ),
  );
  /** It stays true, since an alliance's end has to be shown too. */
  let hasTakenSides = $state(false);

  $effect(() => {
    if (scene.deals?.alliance || scene.deals?.plan || scene.deals?.wrongs.length) hasTakenSides = true;
  });

  const isAlone = $derived(room.you !== null && room.is_practice);
  const offersHint = $derived(
    isAlone &&
      onNow?.stakes !== 'season' &&
      !isPause &&
      !reveal &&
      !isMinded(room) &&
      !!scene.prompt?.moves.length &&
      table.side('competitors').some((seat) => seat === table.you),
  );
  const isOthersDeathMatch = $derived(programme?.act === 'death-match' && scene.you === null);
  /** The bots are finishing a season that its only person has left. */
  const isSkipping = $derived(isAlone && !!programme && !scene.prompt && !isFinished);

  function openReplay(): void {
    history.pushState({ isReplay: true }, '');
    replaying = true;
  }

  function finishReading(): void {
    keepsakes.learnGame(game.id);
    knowsGame = true;
  }
</script>

<svelte:window onpopstate={() => (replaying = isReplayEntry())} />

{#snippet revelations()}
  {#if scene.deals}
    {const confessions = $derived(
      connection.chat.filter((line) => line.channel_kind === 'confessional' && !line.is_private),
    )}
    <Lazy
      load={() => import('../deals/Revelations.svelte')}
      props={{ records: scene.deals.records, confessions, programme, me }}
    />
  {/if}
{/snippet}

{#snippet result()}
  {#if scene.verdict && !reveal && (programme?.act !== 'items' || isFinished)}
    {const actions = $derived({ commitment, onreplay: openReplay })}
    <Lazy
      load={() => import('./ending/Result.svelte')}
      props={{ connection, room, table, verdict: scene.verdict, actions }}
    />
  {/if}
{/snippet}

{#snippet board()}
  {#if desk?.console.rulings.length}
    <Lazy load={() => import('../host/Rulings.svelte')} props={{ desk }} />
  {/if}
  <FittedBoard
    {table}
    game={scene.game}
    verbs={scene.prompt?.moves.map(({ verb }) => verb) ?? []}
    isUrgent={yourMove && !room.countdown?.date}
  >
    <BoardHost scene={open ?? scene} before={reveal && !open ? connection.before : undefined} {table} />
  </FittedBoard>
  {#if part && part !== 'competitor' && !table.over && !isPause}
    <p class="small muted centred">
      {t('not-competing', { part })}
    </p>
  {/if}
  {#if offersHint}
    {#key scene.prompt?.id}<Hint
        {connection}
        isBound={vows.length > 0 || !!scene.deals?.plan?.duties.length}
      />{/key}
  {/if}
  {#if !room.countdown?.date}<Act {table} verb="away" optional>{t('go-away')}</Act>{/if}
{/snippet}

{#if replaying}
  {#if room.rematch}<button class="primary" onclick={() => history.back()}>
      {t('next-match-waiting')}
    </button>{/if}
  <Lazy
    load={() => import('./ending/Replay.svelte')}
    props={{
      code: connection.code,
      token: connection.token,
      you: me,
      people: room.people,
      games,
      onclose: () => history.back(),
    }}
  />
{:else if isSkipping && programme}
  <h2 class="centred" aria-live="polite">{t('playing-out')}</h2>
  <Lazy load={() => import('../season/Record.svelte')} props={{ programme, games }} />
{:else}
  {#if programme?.eliminated.some((seat) => seat === programme.you) && !isFinished}
    {const onskip = $derived(isAlone ? () => connection.play('resign') : undefined)}
    <Lazy load={() => import('../season/Farewell.svelte')} props={{ programme, table, onskip }} />
  {/if}
  {#if !isFinished || reveal}
    <div class={['status', { awaited: yourMove, recalled: isRecalled, over: table.over }]}>
      <h2 aria-live="polite">{status(room, scene, table, reveal)}</h2>
      {#if connection.moving}<span class="sending label">{t('sending')}</span>{/if}
      {#if room.you === null}<span class="label">
          {open ? t('secrets-shown') : room.console ? t('hosting') : t('watching')}
        </span>{/if}
      {#if scene.day?.phase.type !== 'poll' && !room.is_paused}
        {const done = $derived(isRecalled ? t('still-done') : t('done'))}
        {#if doneWarning}
          <Sure {table} verb="ready" title={t('done-anyway')} warning={doneWarning}>{done}</Sure>
        {:else}
          <Act {table} verb="ready" optional primary={isPause}>
            {isPause && !room.countdown?.date ? t('go-on') : done}
          </Act>
        {/if}
      {/if}
      {#if room.can_hurry}<button onclick={() => connection.act({ type: 'hurry' })}>
          {isOthersDeathMatch ? t('skip-to-highlights') : t('skip')}
        </button>{/if}
      {#if countdown}<Clock {countdown} now={connection.now} />{/if}
    </div>
  {/if}
  {#if hasTakenSides}
    <Lazy load={() => import('../deals/Sides.svelte')} props={{ rooms, inSuspense: !!reveal }} />
  {/if}
  {#if isMinded(room) && scene.prompt && scene.day?.phase.type !== 'playout'}
    <p class="panel row minded small">
      {t('minded')}
      <Act {table} verb="here" optional>{t('take-back')}</Act>
    </p>
  {/if}
  {#if scene.day && !isFinished}
    {const day = $derived(scene.day)}
    <Lazy
      load={() => import('../day/Day.svelte')}
      props={{ connection, room, day, table, listings: [onNow, game] }}
    />
  {/if}
  {#if yourMove && vows.length}
    <p class="small muted centred vows">
      {vows.map(({ to, words }) => t('you-promised', { to, words })).join(' ')}
    </p>
  {/if}
  {#if !programme}
    {@render result()}
    {@render board()}
    {#if isFinished}{@render revelations()}{/if}
  {:else if isFinished}
    {@render result()}
    {@render revelations()}
    <Lazy load={() => import('../season/Record.svelte')} props={{ programme, games }} />
  {:else}
    <Lazy
      load={() => import('../show/Episode.svelte')}
      props={{ connection, rooms, room, scene, programme, game: onNow.name, result, board }}
    />
  {/if}
{/if}

<!-- It must not cover a match whose clock is running. By the day there is no hurry. -->
{#if !knowsGame && !isFinished && (isReading || (room.you !== null && room.countdown?.date))}
  <Dialog title={game.name} onclose={finishReading}>
    <Summary game={{ ...game, summary: room.summary }} />
    {#if room.reading_time}
      {const left = $derived(room.reading_time)}
      <p class="row">
        <Rich text={t('starts-in', { clock: slot('clock') })}>
          {#snippet clock()}<Clock countdown={left} now={connection.now} />{/snippet}
        </Rich>
      </p>
    {/if}
    <button class="primary" onclick={finishReading}>{t('lets-play')}</button>
    <PracticeOffer {game} />
  </Dialog>
{/if}

<style>
  .status {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 3rem;
    padding: 1px 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .awaited,
  .recalled {
    border-color: var(--brass);
    background: #2b2113;
    color: var(--brass);
  }

  /* Most moves are answered before this would show. */
  .sending {
    position: absolute;
    top: 100%;
    right: 0.8rem;
    padding: 0 0.4rem;
    background: var(--night);
    animation: arrive 200ms 600ms backwards;
  }

  .minded {
    justify-content: space-between;
    padding-block: 0.4rem;
  }

  h2 {
    flex: 1;
    font-size: 1.05rem;
    overflow-wrap: break-word;
  }

  .status > :global(button) {
    padding-inline: 0.6rem;
    white-space: nowrap;
  }

  .vows {
    line-height: 1.2;
  }

  @media (max-height: 44rem) {
    .status {
      min-height: 2.5rem;
    }

    .status > :global(button) {
      min-height: 36px;
      padding-block: 0;
    }
  }
</style>
