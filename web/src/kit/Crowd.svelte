<!-- Several people side by side. With a draft, each can be picked for one of its slots. -->
<script
  lang="ts"
  generics="T extends GameTypes, Usage extends MoveUsage<T>, S extends Sizes, At extends number = 0"
>
  import type { GameTypes, MoveUsage } from '../api/notation';
  import type { Choice, Draft, Sizes } from './draft.svelte';
  import Person from './Person.svelte';
  import Pick from './Pick.svelte';
  import type { Table } from './table';

  interface Props {
    table: Table;
    seats: number[];
    label: string;
    /** Its slot must be one that takes a name. */
    draft?: Draft<T, Usage, S> & (string extends Choice<T, Usage, At> ? unknown : never);
    at?: At;
    note?: (seat: number) => string | undefined;
  }

  let { table, seats, label, draft, at, note }: Props = $props();
</script>

<div class="huddle" role="group" aria-label={label}>
  {#each seats as seat (seat)}
    <span class="arrives">
      {#if draft}
        <Pick {draft} {at} value={table.name(seat) as Choice<T, Usage, At>}>
          <Person {table} {seat} note={note?.(seat)} />
        </Pick>
      {:else}
        <span class="still"><Person {table} {seat} note={note?.(seat)} /></span>
      {/if}
    </span>
  {/each}
</div>

<style>
  span {
    display: inline-flex;
  }

  .still {
    padding: 5px 2px;
  }
</style>
