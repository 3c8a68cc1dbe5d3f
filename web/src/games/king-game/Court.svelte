<!-- Some of the players, with their points, the crown and any signal that the viewer knows. -->
<script lang="ts">
  import Crown from '~icons/noto/crown';
  import { Face, Person, Pick, type Draft, type Table } from '../../kit';
  import { t } from '../../wording';
  import Thumb from './Thumb.svelte';
  import type { Types } from './types.gen';
  import { signalName } from './words';

  interface Props {
    view: Types['view'];
    table: Table<Types>;
    seats: number[];
    label: string;
    /** Who have just scored. */
    scorers: number[];
    draft?: Draft<Types, 'elect SEAT' | 'split SEATS' | 'crown SEAT'>;
    /** Whether a seat can be picked, where the draft cannot tell from one alone. */
    enabled?: boolean;
  }

  let { view, table, seats, label, scorers, draft, enabled }: Props = $props();
  const note = (seat: number): string => {
    const said = table.claim(seat, 'showing SIGNAL')?.[0];
    return `${view.points[seat]}${said ? ` “${signalName(said)}”` : ''}`;
  };
</script>

{#snippet courtier(seat: number)}
  {const signal = $derived(view.signals[seat])}
  <span class={['courtier', { scored: scorers.includes(seat) }]}>
    {#if seat === view.king}<span class="crown" role="img" aria-label={t('king')}><Crown /></span>{/if}
    <Person {table} {seat} note={note(seat)}>
      {#if signal}<Thumb {signal} />{:else}<Face name={table.name(seat)} />{/if}
    </Person>
    {#if scorers.includes(seat)}<b class="point verdict">+1</b>{/if}
  </span>
{/snippet}

<div class="huddle" role="group" aria-label={label}>
  {#each seats as seat (seat)}
    <span class="arrives">
      {#if draft}
        <Pick {draft} value={table.name(seat)} {enabled}>{@render courtier(seat)}</Pick>
      {:else}
        <span class="still">{@render courtier(seat)}</span>
      {/if}
    </span>
  {/each}
</div>

<style>
  div {
    align-content: center;
    min-height: 5.6rem;
    padding-top: 0.5rem;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: #150a0e99;
  }

  span {
    display: inline-flex;
  }

  .still {
    padding: 5px;
  }

  .courtier {
    --tint: var(--raised);
    position: relative;
  }

  .scored {
    --tint: var(--brass-deep);
  }

  .crown {
    position: absolute;
    top: -0.75rem;
    left: calc(50% - 0.55rem);
    z-index: 1;
    font-size: 1.1rem;
  }

  .point {
    position: absolute;
    top: 0.8rem;
    right: -0.3rem;
    padding-inline: 0.15rem;
    border-radius: 6px;
    background: var(--night);
    font-size: 0.85rem;
  }
</style>
