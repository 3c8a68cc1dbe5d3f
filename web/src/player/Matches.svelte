<!-- The player's matches and seasons: those under way, and then the finished ones a page at a time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { keepPlace } from '../api/heldSeats';
  import { player } from '../api/player.svelte';
  import { call } from '../api/request';
  import type { Listing, PlaceResult, PlayerPlace } from '../api/responses.gen';
  import Mishap from '../shell/Mishap.svelte';
  import { roomPath } from '../shell/route.svelte';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';
  import { shortDate } from './dates';

  const SHOWN_AT_FIRST = 6;

  let { games }: { games: Listing[] } = $props();
  let finished = $state.raw<PlayerPlace[]>([]);
  let hasAll = $state(false);
  let isShort = $state(true);
  const all = $derived([...(player.view?.places.filter(({ result }) => !result) ?? []), ...finished]);
  const shown = $derived(isShort ? all.slice(0, SHOWN_AT_FIRST) : all);
  const task = new Task();

  const fetchPage = (): Promise<void> =>
    task.run(async () => {
      const last = finished.at(-1);
      const page = await call<PlayerPlace[]>(last ? `/me/places?before=${last.number}` : '/me/places');
      finished = [...finished, ...page];
      hasAll = !page.length;
    });

  onMount(() => void player.refresh().then(fetchPage));

  function showMore(): void {
    isShort = false;
    void fetchPage();
  }

  function outcome({ finish, rank, competitors }: PlaceResult): string {
    if (finish === 'beaten' && rank && competitors > 2) return t('rank', { rank, competitors });
    return t('finish', { finish });
  }

  function about({ since, result }: PlayerPlace): string {
    const parts = [shortDate(since)];
    if (result?.rival) parts.push(t('against', { rival: result.rival }));
    if (result?.rung) parts.push(t('rung', { rung: result.rung }));
    if (result?.was_helped) parts.push(t('helped'));
    return parts.join(' · ');
  }

  const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);
</script>

{#if all.length}
  <section class="stack" aria-labelledby="matches">
    <h2 id="matches">{t('matches')}</h2>
    <ul class="plain-list link-cards">
      {#each shown as place (place.number)}
        {const { result } = $derived(place)}
        <li>
          <a class="button" href={roomPath(place.code)} onclick={() => keepPlace(place)}>
            <span>
              {games.find(({ id }) => id === place.game)?.name ?? place.game}
              <span class="muted small">{about(place)}</span>
            </span>
            <span class={['state small', { muted: result && result.finish !== 'won' }]}>
              {result ? outcome(result) : t('under-way')}
              {#if result?.rating}<span>{signed(result.rating.after - result.rating.before)}</span>{/if}
            </span>
          </a>
        </li>
      {/each}
    </ul>
    {#if isShort ? all.length > SHOWN_AT_FIRST : !hasAll}
      <button class="quiet" disabled={task.busy} onclick={showMore}>{t('older')}</button>
    {/if}
  </section>
{/if}
<Mishap {task} />
