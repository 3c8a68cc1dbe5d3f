<script lang="ts">
  import type { Listing, Programme, RoomView, Scene } from '../api/responses.gen';
  import { cover, OWN_GAME } from '../games';
  import Face from '../kit/Face.svelte';
  import { sharePeople } from '../kit/people';
  import { nameOf, won } from '../season/programme';
  import { episodeStory, who } from '../season/story';
  import { sharedOrigin } from '../shell/address.svelte';
  import LinkShare from '../shell/LinkShare.svelte';
  import Masthead from '../shell/Masthead.svelte';
  import { Repertoire } from '../shell/repertoire.svelte';
  import { roomPath, storyPath } from '../shell/route.svelte';
  import { t } from '../wording';
  import Moments from './Moments.svelte';

  interface Props {
    code: string;
    games: Listing[];
    room: RoomView;
    scene: Scene;
    programme: Programme;
  }

  let { code, games, room, scene, programme }: Props = $props();
  const repertoire = new Repertoire(() => ({ code, games, room }));
  const { names, episodes, finale, eliminated, champion } = $derived(programme);
  const title = $derived(t('story-of', { season: nameOf(repertoire.games, room.game) }));
  const momentsOf = (at: number) => scene.flashback?.filter(({ episode }) => episode === at) ?? [];
  const played = $derived(finale.flatMap(({ game, winner }) => (winner === null ? [] : { game, winner })));

  sharePeople(() => room);
</script>

<svelte:head><title>{title} · Garnet</title></svelte:head>

<div class="page narrow">
  <Masthead {title} />
  <main class="stack">
    <p class="huddle cast">
      {#each names as name (name)}<span role="img" aria-label={name}>
          <Face {name} mood="neutral" />
        </span>{/each}
    </p>
    <p class="centred muted">{t('story-opening', { players: names.length })}</p>
    {#each eliminated as loser, at (at)}
      <article class="panel stack">
        <header>
          <img src={cover(episodes[at].main) ?? cover(OWN_GAME)} alt="" />
          <h2>{t('story-episode', { n: at + programme.first_episode })}</h2>
        </header>
        <p>{episodeStory(programme, at, repertoire.games)}</p>
        <Moments moments={momentsOf(at)} />
        <p class="row gone">
          <span><Face name={names[loser]} mood="wary" /></span>
          {t('story-left', { seat: who(programme, [loser]) })}
        </p>
      </article>
    {/each}
    {#if played.length}
      <article class="panel stack">
        <h2>{t('story-final')}</h2>
        <ol>
          {#each played as { game, winner }, at (at)}
            <li>
              {t('story-final-game', {
                winner: who(programme, [winner]),
                game: nameOf(repertoire.games, game),
              })}
            </li>
          {/each}
        </ol>
        <Moments moments={momentsOf(episodes.length)} />
      </article>
    {/if}
    {#if champion !== null}
      <section class="felt stack centred champion">
        <span><Face name={names[champion]} mood="devoted" /></span>
        <h2>{t('story-champion', { champion: who(programme, [champion]), prize: won(programme.prize) })}</h2>
        <p>{scene.verdict?.cause}</p>
      </section>
    {/if}
    <LinkShare link={sharedOrigin() + storyPath(code)} label={t('story-link')} />
    <a class="button" href={roomPath(code)}>{t('back-to-result')}</a>
  </main>
</div>

<style>
  .cast {
    --size: 2.9rem;
  }

  .cast span {
    display: inline-block;
    margin: 0.1rem;
  }

  header {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
    flex-direction: row-reverse;
  }

  img {
    width: 7rem;
  }

  h2 {
    color: var(--brass);
  }

  .gone {
    --size: 1.8rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
  }

  .gone span {
    filter: grayscale(1);
  }

  .champion {
    --size: 7rem;
  }
</style>
