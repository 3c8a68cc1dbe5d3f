<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Connection } from '../api/connection.svelte';
  import type { Listing, RoomView } from '../api/responses.gen';
  import { isCovered } from '../day/dates';
  import { Clock, Face, Table } from '../kit';
  import { sharePeople } from '../kit/people';
  import BoardHost from '../room/BoardHost.svelte';
  import Result from '../room/ending/Result.svelte';
  import { isHostsTurn, status } from '../room/status';
  import { departures } from '../season/options';
  import { heading } from '../season/programme';
  import Record from '../season/Record.svelte';
  import Versus from '../season/Versus.svelte';
  import { sharedOrigin } from '../shell/address.svelte';
  import QrCode from '../shell/QrCode.svelte';
  import type { Repertoire } from '../shell/repertoire.svelte';
  import { roomPath } from '../shell/route.svelte';
  import Aftermath from '../show/Aftermath.svelte';
  import { announcement } from '../show/announcement';
  import { latestCeremony } from '../show/ceremony';
  import Dealer from '../show/Dealer.svelte';
  import Decisions from '../show/Decisions.svelte';
  import Introductions from '../show/Introductions.svelte';
  import Naming from '../show/Naming.svelte';
  import { isEndOfEpisode, isOpeningNight, othersIn } from '../show/occasions';
  import { t } from '../wording';
  import Explainer from './Explainer.svelte';
  import Fitted from './Fitted.svelte';
  import HallTalk from './HallTalk.svelte';
  import { Interlude } from './interlude.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    game: Listing;
    repertoire: Repertoire;
    /** The stage's own controls. */
    children: Snippet;
  }

  let { connection, room, game, repertoire, children }: Props = $props();
  const { games } = $derived(repertoire);
  const secrets = $derived(room.console?.secrets);
  const scene = $derived(room.reading.length ? room.scene : (secrets?.scene ?? room.scene));
  const programme = $derived(scene?.programme);
  /** The room's own summary has the numbers in force. */
  const asSet = $derived({ ...game, summary: room.summary });
  const onNow = $derived(repertoire.find(programme?.game) ?? asSet);
  const reveal = $derived(connection.reveals.at(0));
  const table = $derived(
    scene &&
      new Table({ scene, events: connection.events, reveal, people: room.people, listing: onNow, games }),
  );
  const isOver = $derived(room.status === 'finished' && !reveal);
  const isBriefing = $derived(!!programme?.is_interval && !scene?.verdict && programme.act !== 'items');
  const link = $derived(sharedOrigin() + roomPath(connection.code));
  const news = $derived(connection.events.filter(({ showing }) => showing !== 'once').slice(-6));

  const ceremony = $derived(programme ? latestCeremony(connection.events, programme) : undefined);
  const naming = $derived(ceremony?.decisions.find(({ n }) => n === reveal?.n));
  const line = $derived(
    scene && programme && !reveal ? announcement(scene, programme, onNow.name) : undefined,
  );
  let isIntroduced = $state(false);
  const moment = (): string => `${scene?.stage} ${!!reveal}`;
  /** A death match's briefing opens with what the ceremony decided, and its recap with the last board. */
  const decisionsShown = new Interlude(moment, 15_000);
  const lastBoardShown = new Interlude(moment, 5_000);

  /** Their last words have a place of their own. */
  const departing = $derived(
    scene && programme && isEndOfEpisode(scene, programme)
      ? programme.names[programme.eliminated.at(-1) ?? -1]
      : undefined,
  );

  sharePeople(() => room);

  const NOTICE_LASTS = 12_000;
  const latest = $derived(connection.chat.findLast(({ from, is_private }) => from === null && !is_private));
  const known = untrack(() => latest);
  let notice = $state<string>();

  $effect(() => {
    if (latest === known) return;
    notice = latest?.text;
    const timer = setTimeout(() => (notice = undefined), NOTICE_LASTS);
    return () => clearTimeout(timer);
  });
</script>

<main>
  <header>
    <div>
      {#if programme && !isOver}<p class="label">{heading(programme)}</p>{/if}
      <h1>{onNow.name}</h1>
    </div>
    {#if secrets}<b class="warning">{t('secrets-on-show')}</b>{/if}
    {#if connection.offline}<b class="warning">{t('offline')}</b>{/if}
    {#if scene && table && !isOver}
      <h2 aria-live="polite">{status(room, scene, table, reveal)}</h2>
      {const countdown = $derived(room.reading_time ?? (isHostsTurn(scene) ? null : room.countdown))}
      {#if countdown}<Clock {countdown} now={connection.now} />{/if}
    {/if}
  </header>

  {#if line}<Dealer {line} />{/if}

  {#if !scene || !table}
    <div class="lobby">
      <section class={['invitation centred', { crowded: room.people.length > 6 }]} aria-label={t('join')}>
        <QrCode {link} />
        <div>
          <p class="muted">{new URL(link).host}</p>
          <p class="code">{connection.code}</p>
          {#if room.people.length}
            <ul class="people plain-list">
              {#each room.people as { name } (name)}<li class="arrives">
                  <Face {name} /><span>{name}</span>
                </li>{/each}
            </ul>
          {:else}
            <p>{t('scan')}</p>
          {/if}
        </div>
      </section>
      <Explainer game={asSet} />
    </div>
  {:else if naming}
    <div class="alone"><Fitted width={44}><Naming decision={naming} /></Fitted></div>
  {:else if programme && isOpeningNight(scene, programme) && !isIntroduced && !room.reading.length}
    <div class="alone">
      <Fitted width={50}>
        <Introductions people={othersIn(room, programme)} isOnStage ondone={() => (isIntroduced = true)} />
      </Fitted>
    </div>
  {:else if programme && isBriefing && ceremony && !decisionsShown.isOver}
    <div class="alone">
      <Fitted>
        <div class="stack"><Versus {table} {programme} /><Decisions {connection} {ceremony} /></div>
      </Fitted>
    </div>
  {:else if isBriefing || room.reading.length || isCovered(scene.day)}
    <Explainer game={onNow} options={isBriefing && programme ? departures(onNow, programme) : ''}>
      {#if isBriefing && programme && programme.act !== 'main-match'}<Versus {table} {programme} />{/if}
    </Explainer>
  {:else}
    <div class={['show', { settled: scene.verdict && !reveal && (programme?.act !== 'items' || isOver) }]}>
      {#if isOver && programme}
        <Fitted><Record {programme} {games} /></Fitted>
      {:else if programme && isEndOfEpisode(scene, programme) && !reveal && lastBoardShown.isOver}
        <Fitted width={28}><Aftermath {connection} {scene} {programme} /></Fitted>
      {:else}
        <Fitted>
          <BoardHost {scene} before={reveal && !secrets ? connection.before : undefined} {table} />
        </Fitted>
      {/if}
      {#if scene.verdict && !reveal && (programme?.act !== 'items' || isOver)}
        <Fitted width={scene.verdict.ranking.flat().length > 6 && !(isOver && programme) ? 37 : 22}>
          <Result {connection} {room} {table} verdict={scene.verdict} />
        </Fitted>
      {:else}
        <div class="news" role="log" aria-label={t('feed')}>
          {#each secrets?.events.slice(-3) ?? [] as text, at (at)}<p class="secret">{text}</p>{/each}
          {#each news.filter((item) => !reveal || item.n < reveal.n) as { n, text } (n)}<p class="arrives">
              {text}
            </p>{/each}
        </div>
      {/if}
    </div>
  {/if}

  {#if scene}<HallTalk {connection} except={departing} />{/if}

  {#if notice || room.is_paused}<p class="notice arrives" role="status">{notice ?? t('paused')}</p>{/if}

  <footer>
    <p>
      {#if scene}<span class="muted">{new URL(link).host} ·</span> <b>{connection.code}</b>{/if}
    </p>
    <div>{@render children()}</div>
  </footer>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    height: 100dvh;
    padding: 0.7em 1.2em 0.2em;
    overflow: hidden;
    font-size: max(0.85rem, min(1.6vw, 2.9vh));
  }

  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1.2em;
    align-items: center;
  }

  header > div,
  footer p {
    flex: 1 1 8em;
  }

  h1 {
    font-size: 1.9em;
  }

  h2 {
    color: var(--brass);
    font-size: 1.15em;
  }

  .label {
    font-size: 0.7em;
  }

  header :global([role='timer']) {
    font-size: 2.2em;
  }

  header :global(svg) {
    width: 0.9em;
  }

  .warning {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--garnet);
  }

  .lobby {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 19em minmax(0, 1fr);
    gap: 1.5em;
    min-height: 0;
  }

  .invitation {
    --size: 13em;
    display: grid;
    gap: 0.5em;
    place-content: center;
    justify-items: center;
  }

  .invitation > :global(div) {
    max-width: 30em;
    margin: 0;
  }

  .code {
    color: var(--brass);
    font:
      700 2.9em/1.1 ui-monospace,
      monospace;
    letter-spacing: 0.12em;
  }

  .people {
    --size: max(2rem, min(3.6vw, 6.5vh));
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0;
    justify-content: center;
    font-size: 0.7em;
  }

  /* A whole cast takes its room from the QR code. */
  .crowded {
    --size: 8.5em;
  }

  .crowded .people {
    --size: max(1.6rem, min(2.8vw, 5vh));
    font-size: 0.55em;
  }

  .people li {
    display: grid;
    justify-items: center;
    width: 5.3em;
  }

  .people li > span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .show {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23%;
    gap: 1.2em;
    min-height: 0;
  }

  .alone {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .settled {
    grid-template-columns: minmax(0, 1fr) 44%;
  }

  @media (orientation: portrait) {
    .show {
      grid-template: minmax(0, 1fr) 25% / minmax(0, 1fr);
    }

    .lobby {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }

  .news {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    justify-content: flex-end;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.9em;
    line-height: 1.3;
    mask-image: linear-gradient(transparent, #000 12%);
  }

  .news > :last-child {
    color: var(--ink);
  }

  .secret {
    color: var(--garnet-light);
  }

  footer {
    font-size: 0.8em;
  }

  .notice {
    align-self: center;
    padding: 0.1em 1em;
    border: 2px solid var(--brass);
    border-radius: var(--radius);
    background: var(--garnet-deep);
    line-height: 1.25;
    text-align: center;
  }
</style>
