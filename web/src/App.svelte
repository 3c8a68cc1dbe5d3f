<script lang="ts">
  import { api } from './api/http';
  import { player } from './api/player.svelte';
  import Home from './home/Home.svelte';
  import { guardTaps } from './kit/taps.svelte';
  import TapShield from './kit/TapShield.svelte';
  import RoomPage from './room/RoomPage.svelte';
  import Failure from './shell/Failure.svelte';
  import Loading from './shell/Loading.svelte';
  import { door } from './shell/door.svelte';
  import KeyDialog from './shell/KeyDialog.svelte';
  import Lazy from './shell/Lazy.svelte';
  import { planKey } from './shell/repertoire.svelte';
  import { BUILDER, CAST, followLink, ME, PUZZLE, route } from './shell/route.svelte';
  import { t, wordsLoaded } from './wording';

  const catalogue = Promise.all([api.games(), wordsLoaded(), player.arrive(route.room)]);
  const code = $derived(route.room);

  $effect(guardTaps);
</script>

<svelte:window onclick={followLink} onpopstate={route.refresh} />

{#await catalogue}
  <Loading />
{:then [games]}
  {const built = $derived(games.find(planKey))}
  {#if built && (route.path === BUILDER || route.page === 'build')}
    {#key code}<Lazy
        load={() => import('./builder/BuilderPage.svelte')}
        props={{ games, game: built, code }}
      />{/key}
  {:else if code && route.page === 'stage'}
    {#key code}<Lazy load={() => import('./stage/StagePage.svelte')} props={{ code, games }} />{/key}
  {:else if code && route.page === 'story'}
    {#key code}<Lazy load={() => import('./show/StoryPage.svelte')} props={{ code, games }} />{/key}
  {:else if code}
    {#key code}<RoomPage {code} {games} />{/key}
  {:else if route.path === PUZZLE}
    <Lazy load={() => import('./puzzle/PuzzlePage.svelte')} props={{}} />
  {:else if route.path === ME}
    <Lazy load={() => import('./player/OwnPage.svelte')} props={{ games }} />
  {:else if route.career}
    <Lazy load={() => import('./player/SharedPage.svelte')} props={{ games, id: route.career }} />
  {:else if route.ladder}
    <Lazy load={() => import('./ladder/LadderPage.svelte')} props={{ games, id: route.ladder }} />
  {:else if route.path === CAST}
    <Lazy load={() => import('./cast/CastPage.svelte')} props={{}} />
  {:else if route.path === '/'}
    <Home {games} />
  {:else}
    <Failure reason={t('no-such-page')} />
  {/if}
{:catch error}
  <Failure reason={error.message} retry />
{/await}
{#if door.locked}<KeyDialog />{/if}
<TapShield />
