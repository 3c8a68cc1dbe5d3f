<!-- Who is in a seat, and whether the match is waiting for them. What they have goes on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../wording';
  import Face from './Face.svelte';
  import Garnets from './Garnets.svelte';
  import { itemName } from './items';
  import type { Table } from './table';

  interface Props {
    table: Table;
    seat: number;
    score?: number;
    /** For a floor of many seats. */
    compact?: boolean;
    /** Goes under the name, in place of the garnets and the usual notes. */
    note?: Snippet;
    /** One more note. */
    aside?: string;
    /** For their disc, where the board gives their pieces a colour. */
    tint?: string;
    children?: Snippet;
  }

  let { table, seat, score, compact = false, note, aside, tint, children }: Props = $props();
  const { name, garnets, items, has_resigned: resigned } = $derived(table.seats[seat]);
  const person = $derived(table.person(seat));
  const awaited = $derived(table.isAwaited(seat) && !table.inSuspense);
  const notes = $derived(
    [
      // A compact seat has room for few words, so the game's own come first.
      compact && aside,
      awaited && t('to-move'),
      seat === table.you && t('you'),
      person?.bot && !compact && t('bot'),
      person && !person.bot && !person.is_online && !table.over && t('away'),
      resigned && t('resigned'),
      table.isReady(seat) && !table.over && t('done'),
      items.length > 0 &&
        t('items-held', { n: items.length, items: items.map((id) => itemName(id, table.game)).join(', ') }),
      !compact && aside,
    ].filter(Boolean),
  );
</script>

<span class={['seat', { awaited, compact }]} data-person={name}>
  <span class="disc" style:--tint={tint} style:--own={table.colour(seat)}><Face {name} /></span>
  <span class="who">
    <b>{name}</b>
    <span class="notes muted">
      {#if note && !resigned}
        {@render note()}
      {:else}
        {#if garnets}<Garnets amount={garnets} />{notes.length ? ' ·' : ''}{/if}
        {notes.join(' · ')}
      {/if}
    </span>
  </span>
  {@render children?.()}
  {#if score !== undefined}
    {#key score}<span class={['score display', 'arrives', { held: table.inSuspense }]}>
        <span class="unseen">{`${t('score')} `}</span>{score}
      </span>{/key}
  {/if}
</span>

<style>
  .seat {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-width: 0;
    text-align: left;
  }

  .disc {
    --size: 2.25rem;
    display: grid;
    flex: none;
    border: 2px solid var(--tint, var(--line));
    border-radius: 50%;
  }

  .awaited .disc {
    border-color: var(--brass);
    box-shadow: 0 0 14px #dcb76588;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .notes {
    position: relative;
    min-height: 1.25em;
    font-size: max(0.8rem, 0.65rem / var(--scale, 1));
    font-weight: 400;
  }

  .awaited .notes,
  .score {
    color: var(--brass);
  }

  .score {
    position: relative;
    font-size: 2rem;
    white-space: nowrap;
  }

  .held {
    animation-delay: var(--suspense);
  }

  .compact {
    gap: 0.25rem;
    font-size: 0.9rem;
  }

  .compact .disc {
    --size: 1.6rem;
    border-width: 1px;
  }

  .compact .score {
    font-size: 1.35rem;
  }
</style>
