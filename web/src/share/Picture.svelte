<!-- The picture is drawn before it is offered, because a browser shares only straight after a tap. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import folder from 'virtual:portraits';
  import type { RoomView, Verdict } from '../api/responses.gen';
  import type { Table } from '../kit';
  import { placeOf } from '../room/ending/places';
  import { nameOf } from '../season/programme';
  import Mishap from '../shell/Mishap.svelte';
  import { save } from '../shell/save';
  import { Task } from '../shell/task.svelte';
  import { people, t } from '../wording';
  import { drawPoster, type Placed, type Poster } from './poster';

  let { room, table, verdict }: { room: RoomView; table: Table; verdict: Verdict } = $props();
  const task = new Task();
  let file = $state.raw<File>();
  const canShare = $derived(!!file && 'canShare' in navigator && navigator.canShare({ files: [file] }));

  function placed(seat: number): Placed {
    const name = table.name(seat);
    const person = room.people.find((each) => each.name === name);
    const mood = verdict.winners.includes(seat) ? 'warm' : 'wary';
    const portrait = person?.character ? `${person.portrait}-${mood}` : person?.portrait;
    return {
      name,
      place: t('place', { place: placeOf(verdict, seat) }),
      portrait: portrait && `${folder}${portrait}.svg`,
    };
  }

  /** It is for other people to read, so it never says "you". */
  const poster: Poster = $derived.by(() => {
    const { winners, ranking } = verdict;
    const others = ranking.flat().filter((seat) => !winners.includes(seat));
    let headline = t('wins', { winners: people(winners.map((seat) => table.name(seat))) });
    if (!winners.length) headline = t('nobody-wins');
    else if (winners.length > 1 && !others.length) headline = t('tie');
    else if (winners.length > 2) headline = t('joint-winners', { n: winners.length });
    return {
      game: nameOf(table.games, room.game),
      headline,
      winners: winners.map(placed),
      others: others.map(placed),
    };
  });
  const description = $derived(
    [
      poster.game,
      poster.headline,
      ...[...poster.winners, ...poster.others].map(({ place, name }) => `${place} ${name}`),
    ].join(', '),
  );

  const draw = (canvas: HTMLCanvasElement): Promise<void> =>
    task.run(async () => {
      const picture = await drawPoster(canvas, poster).catch(() => null);
      if (!picture) throw new Error(t('not-drawn'));
      file = new File([picture], `garnet-${room.game}.png`, { type: picture.type });
    });

  const share = (picture: File): Promise<void> =>
    task.run(() =>
      navigator.share({ files: [picture] }).catch(({ name }: DOMException) => {
        // Closing the device's list of apps is no failure.
        if (name !== 'AbortError') throw new Error(t('not-shared'));
      }),
    );
</script>

<div role="img" aria-label={description}>
  <canvas {@attach (canvas) => void untrack(() => draw(canvas))}></canvas>
</div>
<Mishap {task} />
{#if file}
  {const picture = $derived(file)}
  <div class="actions">
    {#if canShare}<button class="primary" onclick={() => share(picture)}>{t('share')}</button>{/if}
    <button class={{ primary: !canShare }} onclick={() => save(picture.name, picture)}>{t('save')}</button>
  </div>
{/if}

<style>
  canvas {
    display: block;
    max-width: 100%;
    max-height: 58vh;
    margin-inline: auto;
    border-radius: 10px;
  }
</style>
