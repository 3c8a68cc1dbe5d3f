<!-- A room for a television or a stream. It connects as a spectator, unless a host turns on the audience view. -->
<script lang="ts">
  import { Connection } from '../api/connection.svelte';
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { Listing } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { keepAwake } from '../shell/awake';
  import Failure from '../shell/Failure.svelte';
  import Loading from '../shell/Loading.svelte';
  import { Repertoire } from '../shell/repertoire.svelte';
  import { route, stagePath } from '../shell/route.svelte';
  import { language, languages, t } from '../wording';
  import { Sound } from './sound.svelte';
  import Stage from './Stage.svelte';

  let { code, games }: { code: string; games: Listing[] } = $props();
  let connection = $state.raw<Connection>();
  /** Of a host who does not play, if this browser has one. */
  let hostsToken = $state<string>();
  let isForAudience = $state(false);
  let isAsking = $state(false);
  const repertoire = new Repertoire(() => ({ code, games, room: connection?.room }));
  const sound = new Sound(() => connection);
  const game = $derived(repertoire.find(connection?.room?.game));

  $effect(() => {
    const opened = new Connection(code, isForAudience ? hostsToken : undefined);
    connection = opened;
    if (isForAudience) void opened.act({ type: 'host', order: { type: 'secrets', on: true } });
    return () => opened.close();
  });

  $effect(() => {
    const token = keepsakes.seat(code)?.token;
    api.room(code, token).then(
      (room) => room.console && room.you === null && (hostsToken = token),
      (error) => error.status === 404 && connection && (connection.ended = error),
    );
  });

  $effect(() => {
    if (connection?.room?.rematch) route.go(stagePath(connection.room.rematch));
  });

  // Everyone in the room reads this screen, so it speaks the room's language and not the browser's.
  $effect(() => {
    const wanted = connection?.room?.lang;
    if (wanted && wanted !== language && languages.includes(wanted)) location.replace(`?lang=${wanted}`);
  });

  $effect(keepAwake);

  async function hideSecrets(): Promise<void> {
    await connection?.act({ type: 'host', order: { type: 'secrets', on: false } });
    isForAudience = false;
  }
</script>

<svelte:head><title>{t('page-title')}</title></svelte:head>

<div class="television">
  {#if connection?.ended}
    <Failure reason={connection.ended.message} retry={connection.ended.status !== 404} />
  {:else if connection?.room && game}
    <Stage {connection} room={connection.room} {game} {repertoire}>
      <button class="quiet" aria-pressed={sound.isOn} onclick={() => sound.toggle()}>
        {t('sound')}
      </button>
      {#if document.fullscreenEnabled}
        <button
          class="quiet"
          onclick={() =>
            document.fullscreenElement
              ? document.exitFullscreen()
              : document.documentElement.requestFullscreen()}
        >
          {t('full-screen')}
        </button>
      {/if}
      {#if hostsToken && connection.room.status === 'playing'}
        <button
          class="quiet"
          aria-pressed={isForAudience}
          onclick={() => (isForAudience ? hideSecrets() : (isAsking = true))}
        >
          {t('audience-view')}
        </button>
      {/if}
    </Stage>
  {:else if connection?.offline}
    <Failure reason={t('unreachable')} />
  {:else}
    <Loading />
  {/if}

  {#if isAsking}
    <Dialog title={t('ask-to-show')} onclose={() => (isAsking = false)}>
      <p>{t('secrets-warning')}</p>
      <button class="primary" onclick={() => ([isForAudience, isAsking] = [true, false])}>
        {t('show-secrets')}
      </button>
    </Dialog>
  {/if}
</div>

<style>
  /* No text is smaller than this, which is 24 px at 1920 by 1080. See plugin.ts. */
  .television {
    --stage-text: min(100vw / 80, 100vh / 45);
    --smallest-text: var(--stage-text);
    font-size: 1rem;
  }
</style>
