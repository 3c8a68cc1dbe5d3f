<!-- A career that its player has shared. -->
<script lang="ts">
  import { call } from '../api/request';
  import type { Career, Listing } from '../api/responses.gen';
  import Failure from '../shell/Failure.svelte';
  import Loading from '../shell/Loading.svelte';
  import Masthead from '../shell/Masthead.svelte';
  import { t } from '../wording';
  import CareerHeader from './CareerHeader.svelte';
  import CareerTables from './CareerTables.svelte';

  let { games, id }: { games: Listing[]; id: string } = $props();
</script>

<svelte:head><title>{t('career')} · Garnet</title></svelte:head>

{#await call<Career>(`/careers/${id}`)}
  <Loading />
{:then career}
  <div class="page">
    <Masthead title={t('career')} />
    <main class="stack">
      <CareerHeader {career} />
      <CareerTables {career} {games} />
      <a class="button primary" href="/">{t('play-too')}</a>
    </main>
  </div>
{:catch error}
  <Failure reason={error.message} />
{/await}

<style>
  main {
    gap: 1.25rem;
  }
</style>
