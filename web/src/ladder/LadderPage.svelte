<!-- A duel's ladder: its eight characters, with the genius at the top. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import { player } from '../api/player.svelte';
  import { call } from '../api/request';
  import type { Career, CharacterView, Listing, Rung } from '../api/responses.gen';
  import { asPeople, loadCharacters } from '../cast/characters';
  import Face from '../kit/Face.svelte';
  import { sharePeople } from '../kit/people';
  import { door } from '../shell/door.svelte';
  import Loading from '../shell/Loading.svelte';
  import Masthead from '../shell/Masthead.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { ladderPath, route } from '../shell/route.svelte';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';

  let { games, id }: { games: Listing[]; id: string } = $props();
  const duels = $derived(games.filter(({ stakes }) => stakes === 'death-match'));
  let characters = $state.raw<CharacterView[]>([]);
  const task = new Task();

  sharePeople(() => ({ people: asPeople(characters) }));

  async function load(game: string) {
    const [rungs, all, career] = await Promise.all([
      call<Rung[]>(`/games/${game}/ladder`),
      loadCharacters(),
      untrack(() => player.view) && call<Career>('/me/career'),
    ]);
    characters = all;
    const opponents = rungs.flatMap(({ character, strength }, at) => {
      const found = all.find(({ id }) => id === character);
      return found ? { ...found, strength, rung: at + 1 } : [];
    });
    return { opponents, climbed: career?.ladders.find((ladder) => ladder.game === game)?.climbed ?? 0 };
  }

  function levelOf(strength: number): string {
    if (strength < 100) return t('easy');
    if (strength === 100) return t('casual');
    return strength < 200 ? t('sharp') : t('genius');
  }

  function play(rung: number): Promise<void> {
    const name = keepsakes.name() || t('default-name');
    return task.run(() => door.open((key) => api.create({ game: id, name, rung }, key)));
  }
</script>

<svelte:head><title>{t('ladder')} · Garnet</title></svelte:head>

<div class="page narrow">
  <Masthead title={t('ladder')} />
  <main class="stack">
    <select aria-label={t('duel')} bind:value={() => id, (game) => route.go(ladderPath(game))}>
      {#each duels as duel (duel.id)}<option value={duel.id}>{duel.name}</option>{/each}
    </select>
    {#await load(id)}
      <Loading />
    {:then { opponents, climbed }}
      {const next = $derived(opponents.at(climbed))}
      <section class="felt stack centred" aria-label={t('next-opponent')}>
        {#if next}
          <div class="next">
            <Face name={next.name} />
            <div>
              <p class="label">
                {t('rung-of', { rung: next.rung, rungs: opponents.length })} · {levelOf(next.strength)}
              </p>
              <h2>{next.name}</h2>
              <p class="small">{next.about}</p>
            </div>
          </div>
          <button class="primary" disabled={task.busy} onclick={() => play(next.rung)}>
            {t('challenge', { name: next.name })}
          </button>
        {:else}
          <h2>{t('topped')}</h2>
          <p>{t('topped-help')}</p>
        {/if}
        <Mishap {task} />
      </section>
      <ol class="plain-list" reversed>
        {#each opponents.toReversed() as { name, calling, strength, rung } (rung)}
          <li class={{ ahead: rung > climbed + 1 }} aria-current={rung === climbed + 1 ? 'step' : undefined}>
            <span class="number">{rung}</span>
            <Face {name} mood={rung <= climbed ? 'wary' : 'neutral'} />
            <p><b>{name}</b><br /><span class="muted small">{levelOf(strength)} · {calling}</span></p>
            {#if rung <= climbed}
              <button
                class="quiet small"
                aria-label={t('again', { name })}
                disabled={task.busy}
                onclick={() => play(rung)}
              >
                ✓ {t('beaten')}
              </button>
            {:else if rung === climbed + 1}
              <span class="label">{t('next')}</span>
            {/if}
          </li>
        {/each}
      </ol>
      <p class="muted small">{t('ladder-help')}</p>
    {:catch error}
      <p class="error" role="alert">{error.message}</p>
    {/await}
  </main>
</div>

<style>
  .felt {
    padding: 1rem;
  }

  .next {
    --size: 5.5rem;
    display: flex;
    gap: 1rem;
    align-items: center;
    text-align: start;
  }

  h2 {
    color: var(--brass);
    font-size: 1.6rem;
  }

  li {
    --size: 2.75rem;
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.35rem 0.6rem;
    border: 1px solid transparent;
    border-radius: 10px;
    line-height: 1.25;
  }

  li[aria-current] {
    border-color: var(--brass);
    background: var(--panel);
  }

  li p {
    flex: 1;
  }

  li button {
    padding-inline: 0;
    color: var(--good);
  }

  .number {
    width: 1rem;
    color: var(--brass);
    font-size: 1.2rem;
    font-weight: 700;
  }

  .ahead :global(.face) {
    filter: grayscale(1) brightness(0.7);
  }
</style>
