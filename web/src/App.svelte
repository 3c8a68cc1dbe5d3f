<script lang="ts">
  import { api } from './api/http';
  import Home from './home/Home.svelte';
  import RoomPage from './room/RoomPage.svelte';
  import Failure from './shell/Failure.svelte';
  import Loading from './shell/Loading.svelte';
  import { door } from './shell/door.svelte';
  import KeyDialog from './shell/KeyDialog.svelte';
  import { planKey } from './shell/repertoire.svelte';
  import { BUILDER, followLink, PUZZLE, route } from './shell/route.svelte';

  const catalogue = api.games();
  const code = $derived(route.room);
</script>

<svelte:window onclick={followLink} onpopstate={route.refresh} />

{#await catalogue}
  <Loading />
{:then games}
  {const built = $derived(games.find(planKey))}
  {#if built && (route.path === BUILDER || route.page === 'build')}
    {#await import('./builder/BuilderPage.svelte') then { default: BuilderPage }}
      {#key code}<BuilderPage {games} game={built} {code} />{/key}
    {/await}
  {:else if code && route.page === 'stage'}
    {#await import('./stage/StagePage.svelte') then { default: StagePage }}
      {#key code}<StagePage {code} {games} />{/key}
    {/await}
  {:else if code}
    {#key code}<RoomPage {code} {games} />{/key}
  {:else if route.path === PUZZLE}
    {#await import('./puzzle/PuzzlePage.svelte') then { default: PuzzlePage }}
      <PuzzlePage />
    {/await}
  {:else if route.path === '/'}
    <Home {games} />
  {:else}
    <Failure reason="There is nothing at this address." />
  {/if}
{:catch error}
  <Failure reason={error.message} retry />
{/await}
{#if door.locked}<KeyDialog />{/if}
