<!-- Some of the cast, standing on the studio's floor. It leads to all of them. -->
<script lang="ts">
  import type { CharacterView } from '../api/responses.gen';
  import { asPeople, loadCharacters } from '../cast/characters';
  import Face from '../kit/Face.svelte';
  import { sharePeople } from '../kit/people';
  import { CAST } from '../shell/route.svelte';
  import { t } from '../wording';

  const SHOWN = 7;
  let characters = $state.raw<CharacterView[]>([]);
  const people = $derived(asPeople(characters));

  sharePeople(() => ({ people }));
  // The link works without the faces, and its page reports a failure.
  loadCharacters().then(
    (all) => (characters = all.slice(0, SHOWN)),
    () => undefined,
  );
</script>

<a href={CAST}>
  <span class="faces">
    {#each people as { name }, at (name)}
      <span class="arrives" style:--from-middle={Math.abs(at - (SHOWN - 1) / 2)}><Face {name} /></span>
    {/each}
  </span>
  {t('cast')}
</a>

<style>
  a {
    --tallest: clamp(3.4rem, 16vw, 6.25rem);
    justify-self: center;
    font-size: 0.9rem;
    text-underline-offset: 0.2em;
  }

  .faces {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    height: calc(var(--tallest) + 0.4rem);
    padding-bottom: 0.4rem;
  }

  .faces > span {
    --size: calc(var(--tallest) * (1 - 0.09 * var(--from-middle)));
    z-index: calc(4 - var(--from-middle));
    display: flex;
    margin: 0 -0.2rem;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--night),
      0 0.6rem 1.2rem #000;
    filter: brightness(calc(1 - 0.12 * var(--from-middle)));
    animation-delay: calc(80ms * var(--from-middle));
  }
</style>
