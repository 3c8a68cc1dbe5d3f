<!-- A field and a button for a move whose one slot is typed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from './table';

  interface Props {
    table: Table;
    verb: string;
    label: string;
    /** What the text must look like before it can be sent. */
    shape?: RegExp;
    isNumeric?: boolean;
    longest: number;
    /** The button's words, given what has been typed. */
    children: Snippet<[string]>;
  }

  let { table, verb, label, shape = /\S/, isNumeric = false, longest, children }: Props = $props();
  let typed = $state('');
  /** A number can be typed with commas between its thousands. */
  const value = $derived(isNumeric ? typed.trim().replace(/,(?=\d{3}(,|$))/g, '') : typed);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await table.play(verb, value)) typed = '';
  }
</script>

<form class="actions" {onsubmit}>
  <input
    bind:value={typed}
    aria-label={label}
    placeholder={label}
    inputmode={isNumeric ? 'numeric' : 'text'}
    maxlength={longest}
    autocomplete="off"
  />
  <button class="primary" disabled={!shape.test(value) || !table.can(verb, value)}>
    {@render children(value)}
  </button>
</form>

<style>
  form button {
    flex: none;
    min-width: 5rem;
  }
</style>
