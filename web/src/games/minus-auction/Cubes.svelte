<!-- A player's cubes. A run folds up behind the one cube of it that counts. -->
<script lang="ts">
  import { t, type People } from '../../wording';

  let { cubes, owner }: { cubes: number[]; owner: People } = $props();
  const ordered = $derived(cubes.toSorted((a, b) => b - a));
  const isTucked = (cube: number): boolean => cubes.includes(cube + 1);
</script>

<span class="cubes" role="img" aria-label={t('cubes', { owner, cubes: ordered.join(', ') || t('no-cubes') })}>
  {#each ordered as cube, at (cube)}
    <span
      class={['cube display arrives', { tucked: isTucked(cube), last: !cubes.includes(cube - 1) }]}
      style:z-index={40 - at}
    >
      {isTucked(cube) ? -cube : `−${-cube}`}
    </span>
  {/each}
</span>

<style>
  .cubes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0;
    isolation: isolate;
  }

  .cube {
    --from: -3rem;
    display: grid;
    place-items: center;
    width: 2rem;
    height: 1.7rem;
    margin-left: 0.25rem;
    overflow: hidden;
    border-radius: 5px;
    background: var(--ivory);
    box-shadow: 1px 2px 0 #8f8470;
    color: var(--night);
    font-size: 0.95rem;
    white-space: nowrap;
    transition: all 500ms 250ms;
  }

  .tucked {
    width: 0.45rem;
    margin-left: -1px;
    border-radius: 0 5px 5px 0;
    background: #5a4d45;
    color: transparent;
    font-size: 0.7rem;
  }

  .tucked.last {
    width: 1.25rem;
    color: var(--ink);
  }
</style>
