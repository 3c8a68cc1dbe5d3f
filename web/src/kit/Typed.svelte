<!-- A field and a button for a move whose one slot is typed. -->
<script lang="ts" generics="T extends GameTypes, Usage extends MoveUsage<T>">
  import type { Snippet } from 'svelte';
  import { slotNames, type GameTypes, type MoveUsage, type MoveValues } from '../api/notation';
  import { buttonMove } from './move-props';
  import type { Table } from './table';

  interface Props {
    table: Table<T>;
    /** It must have one slot, for any text or for a number. */
    verb: MoveValues<T, Usage> extends [infer Slot]
      ? string extends Slot
        ? Usage
        : number extends Slot
          ? Usage
          : never
      : never;
    label: string;
    /** What the text must look like before it can be sent. */
    shape?: RegExp;
    /** What that is, in words. It is shown for as long as the text does not have the shape. */
    rule?: string;
    isNumeric?: boolean;

    /** The button's words, given what has been typed. */
    children: Snippet<[string]>;
  }

  let { table, verb, label, shape = /\S/, rule, isNumeric = false, children }: Props = $props();
  let typed = $state('');
  /** A number can be typed with commas between its thousands. */
  const value = $derived(isNumeric ? typed.trim().replace(/,(?=\d{3}(,|$))/g, '') : typed);

  const move = $derived(buttonMove(table, verb, [value]));

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await move.play()) typed = '';
  }
</script>

<form class="actions" {onsubmit}>
  <input
    bind:value={typed}
    data-field={slotNames(verb)[0]}
    aria-label={label}
    placeholder={label}
    inputmode={isNumeric ? 'numeric' : 'text'}
    maxlength={table.longest(verb)}
    autocomplete="off"
  />
  <button class="primary" data-move={move.key} disabled={!shape.test(value) || !move.isPlayable}>
    {@render children(value)}
  </button>
</form>
{#if rule}
  <p class="caption small error" role="status">{typed && !shape.test(value) ? rule : ''}</p>
{/if}

<style>
  form button {
    flex: none;
    min-width: 5rem;
  }
</style>
