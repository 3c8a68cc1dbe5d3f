<!-- Eight lanes. A tap on one puts a chip on its horse. -->
<script lang="ts">
  import Horse from '~icons/game-icons/horse-head';
  import { copies } from '../../kit';
  import { t } from '../../wording';
  import { HORSES } from './constants.gen';
  import { silk } from './silks';
  import type { View } from './types.gen';

  interface Props {
    view: View;
    isWatching: boolean;
    /** The chips that the viewer has on each horse already, and is about to add. */
    staked: number[];
    adding: number[];
    canBack: (horse: number) => boolean;
    onback: (horse: number) => void;
  }

  let { view, isWatching, staked, adding, canBack, onback }: Props = $props();
  /** Where an old replay does not say where the finish is, the track ends at the leader. */
  const finish = $derived(view.finish ?? Math.max(1, ...(view.run.at(-1) ?? [])));
</script>

<div class="heads label" aria-hidden="true">
  <span>{t('horse')}</span><span>{t('all')}</span><span>{isWatching ? '' : t('yours')}</span>
</div>
{#each HORSES as horse (horse)}
  {const space = $derived(Math.min(finish, view.run.at(-1)?.[horse - 1] ?? 0))}
  {const place = $derived(view.order.indexOf(horse) + 1)}
  {const [mine, more] = $derived([copies(staked, horse), copies(adding, horse)])}
  {const n = $derived(view.totals[horse - 1])}
  <button
    class={['lane', { paying: place === 1 || place === 2 }]}
    style:--silk={silk(horse)}
    data-slot="HORSES"
    value={horse}
    disabled={!canBack(horse)}
    aria-label={place
      ? t('lane-placed', { horse, space, place: t('place', { n: place }), n, yours: mine + more })
      : t('lane', { horse, space, n, yours: mine + more })}
    onclick={() => onback(horse)}
  >
    <b class="number">{horse}</b>
    <span class="turf">
      {#if place}<span class="place">{t('place', { n: place })}</span>{/if}
      <span class="runner" style:left="{(space / finish) * 100}%"><small>{space || ''}</small><Horse /></span>
    </span>
    <span class="muted">{n || '·'}</span>
    <span class="mine">
      {mine || (more || isWatching ? '' : '·')}{#if more}{#key more}<b class="chip arrives">
            +{more}
          </b>{/key}{/if}
    </span>
  </button>
{/each}

<style>
  .heads {
    display: flex;
    gap: 0.6rem;
    padding-right: 0.15rem;
    font-size: 0.65rem;
  }

  .heads :first-child {
    flex: 1;
  }

  .lane:is(:enabled, :disabled) {
    display: grid;
    grid-template-columns: 1.5rem 1fr max(1.6rem, var(--smallest-text, 0px) * 2) 3rem;
    gap: 0.25rem;
    min-height: clamp(max(30px, var(--least-tap, 0px)), 6cqi, 38px);
    padding: 0 0 0 2px;
    border-color: transparent;
    border-radius: 6px;
    background: none;
    font-size: 0.9rem;
    opacity: 1;
  }

  .lane:hover:enabled {
    background: #ffffff12;
  }

  .number {
    border-radius: 5px;
    background: var(--silk);
    color: var(--night);
  }

  .turf {
    position: relative;
    align-self: stretch;
    margin: 1px 0.7rem 1px 0.6rem;
    background:
      linear-gradient(90deg, transparent 82.5%, #0007 82.5%),
      repeating-linear-gradient(90deg, #1f4529 0 5%, #1a3a23 5% 10%);
  }

  .turf::after {
    position: absolute;
    inset: -1px -6px -1px auto;
    width: 6px;
    background: repeating-conic-gradient(#fff 0 25%, #000 0 50%) 0 0 / 6px 6px;
    content: '';
  }

  .runner {
    position: absolute;
    top: 50%;
    z-index: 1;
    display: flex;
    color: var(--silk);
    filter: drop-shadow(0 1px 2px #000);
    font-size: clamp(1.5rem, 5cqi, 2rem);
    translate: -50% -50%;
    transition: left 1100ms ease-in-out;
  }

  small {
    position: absolute;
    right: 100%;
    bottom: 0.1em;
    color: var(--ink);
    font-size: 0.7rem;
    white-space: nowrap;
  }

  .place {
    position: absolute;
    top: 50%;
    left: 1rem;
    translate: 0 -50%;
  }

  .paying .place,
  .mine {
    color: var(--brass);
    white-space: nowrap;
  }

  .chip {
    display: inline-block;
    margin-left: 2px;
    width: 1.55rem;
    border: 2px dashed var(--ivory);
    border-radius: 50%;
    background: var(--garnet);
    color: var(--ink);
    font-size: 0.72rem;
    line-height: calc(1.55rem - 4px);
  }
</style>
