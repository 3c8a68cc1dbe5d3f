<script lang="ts">
  import { api } from './api/http';
  import Home from './home/Home.svelte';
  import RoomPage from './room/RoomPage.svelte';
  import Failure from './shell/Failure.svelte';
  import Loading from './shell/Loading.svelte';
  import { followLink, route } from './shell/route.svelte';

  const catalogue = api.games();
  const code = $derived(/^\/r\/(\w+)\/?$/.exec(route.path)?.[1].toUpperCase());
</script>

<svelte:window onclick={followLink} onpopstate={route.refresh} />

{#await catalogue}
  <Loading />
{:then games}
  {#if code}
    {#key code}<RoomPage {code} {games} />{/key}
  {:else if route.path === '/'}
    <Home {games} />
  {:else}
    <Failure reason="There is nothing at this address." />
  {/if}
{:catch error}
  <Failure reason={error.message} retry />
{/await}
