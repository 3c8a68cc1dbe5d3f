<!-- The player's own page: their career, their matches and their devices. It is also where a device signs in. -->
<script lang="ts">
  import { heldSeats, isPlayers } from '../api/heldSeats';
  import { player } from '../api/player.svelte';
  import { call } from '../api/request';
  import type { Career, Listing } from '../api/responses.gen';
  import Loading from '../shell/Loading.svelte';
  import Masthead from '../shell/Masthead.svelte';
  import { t } from '../wording';
  import CareerHeader from './CareerHeader.svelte';
  import CareerTables from './CareerTables.svelte';
  import { secretInAddress } from './links';
  import Matches from './Matches.svelte';
  import ProfileDialog from './ProfileDialog.svelte';
  import Settings from './Settings.svelte';
  import SignIn from './SignIn.svelte';

  let { games }: { games: Listing[] } = $props();
  let secret = $state(secretInAddress());
  let isEditing = $state(false);
  const hasPlayer = $derived(!!player.view);
  const whyNoPlayer = $derived.by(() => {
    if (location.hash === '#deleted') return t('deleted');
    const hadPlayer = location.hash === '#signed-out' || heldSeats().some(({ token }) => isPlayers(token));
    return hadPlayer ? t('signed-out') : t('no-player');
  });
</script>

<svelte:head><title>{t('my-page')} · Garnet</title></svelte:head>
<svelte:window onhashchange={() => (secret = secretInAddress())} />

<div class="page">
  <Masthead title={t('my-page')} />
  <main class="stack">
    {#if secret || !hasPlayer}
      <section class="panel stack narrow">
        <h2>{secret ? t('sign-in-title') : whyNoPlayer}</h2>
        {#if !secret}
          <p>{t('no-player-help')}</p>
          <a class="button" href="/">{t('find-game')}</a>
          <h2>{t('played-elsewhere')}</h2>
        {/if}
        {#key secret}<SignIn {secret} />{/key}
      </section>
    {:else}
      {#await call<Career>('/me/career')}
        <Loading />
      {:then career}
        {const name = $derived(player.view?.name ?? career.name)}
        {const portrait = $derived(player.view?.portrait ?? career.portrait)}
        <CareerHeader career={{ ...career, name, portrait }}>
          <div class="links">
            <button class="quiet" onclick={() => (isEditing = true)}>{t('edit')}</button>
            <a class="button quiet" href="#privacy">{t('to-sharing')}</a>
          </div>
        </CareerHeader>
        <CareerTables career={{ ...career, name }} {games} />
        <Matches {games} />
        <Settings />
        {#if isEditing}<ProfileDialog {portrait} onclose={() => (isEditing = false)} />{/if}
      {:catch error}
        <p class="error" role="alert">{error.message}</p>
      {/await}
    {/if}
  </main>
</div>

<style>
  main {
    gap: 1.25rem;
  }

  .links {
    display: grid;
  }

  .links > * {
    padding-inline: 0.25rem;
  }

  section {
    width: 100%;
    margin-inline: auto;
  }
</style>
