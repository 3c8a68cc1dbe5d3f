<!-- Someone as a piece on a board: their face with their name below. Set --size for the disc, and --tint where colours mean sides. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Handshake from '~icons/game-icons/shaking-hands';
  import { t } from '../wording';
  import Face from './Face.svelte';
  import type { Table } from './table';

  interface Props {
    table: Table;
    seat: number;
    /** Goes under the name. */
    note?: string;
    /** Leaves off the marks of who is deciding, is done or has made a promise. */
    isStill?: boolean;
    /** Takes the place of their face. */
    children?: Snippet;
  }

  let { table, seat, note, isStill = false, children }: Props = $props();
  const { has_resigned: resigned } = $derived(table.seats[seat]);
  const awaited = $derived(table.isAwaited(seat) && !table.inSuspense);
</script>

<span
  class={['person', { awaited, resigned, still: isStill, you: seat === table.you }]}
  style:--own={table.colour(seat)}
  data-person={table.name(seat)}
>
  <span class="disc display" aria-hidden="true">
    {#if children}{@render children()}{:else}<Face name={table.name(seat)} />{/if}
  </span>
  <span class="name">{table.title(seat)}</span>
  {#if resigned || note}<span class="note">{resigned ? t('resigned') : note}</span>{/if}
  {#if table.said(seat, 'promises').length}<span class="mark word" role="img" aria-label={t('has-promised')}>
      <Handshake />
    </span>{/if}
  {#if awaited}
    <span class="mark" role="img" aria-label={t('deciding')}>…</span>
  {:else if table.isReady(seat) && !table.over}
    <span class="mark" role="img" aria-label={t('done')}>✓</span>
  {/if}
</span>

<style>
  .person {
    --disc: var(--size, clamp(2.1rem, 7cqi, 3rem));
    position: relative;
    display: inline-grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: calc(var(--disc) * 1.45);
    /* A name of six letters stays whole on a board that has shrunk. */
    min-width: calc(2.35rem / var(--scale, 1));
    color: var(--ink);
    font-size: clamp(max(0.72rem, 0.58rem / var(--scale, 1)), 2.2cqi, 0.9rem);
    font-weight: 600;
    line-height: 1.25;
  }

  .disc {
    --size: calc(var(--disc) - 4px);
    display: grid;
    place-items: center;
    width: var(--disc);
    height: var(--disc);
    border: 2px solid #ffffff30;
    border-radius: 50%;
    background: var(--tint, var(--own));
    box-shadow: 0 2px 5px #0008;
    font-size: calc(var(--disc) * 0.5);
  }

  .you .disc {
    border-color: var(--ink);
  }

  .awaited .disc {
    border-color: var(--brass);
    box-shadow: 0 0 12px #dcb76588;
  }

  .resigned .disc {
    opacity: 0.35;
  }

  .name,
  .note {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .note {
    max-width: 116%;
    color: var(--muted);
    font-weight: 400;
  }

  .still .mark,
  :global(dialog) .mark {
    display: none;
  }

  .mark {
    position: absolute;
    top: -2px;
    right: 2px;
    width: 1rem;
    border-radius: 50%;
    background: var(--brass);
    color: var(--night);
    font-size: 0.7rem;
    line-height: 1rem;
    text-align: center;
  }
  .word {
    right: auto;
    left: 2px;
    background: var(--good);
    font-size: 0.85rem;
  }
</style>
