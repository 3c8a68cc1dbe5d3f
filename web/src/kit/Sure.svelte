<!-- A button for a move that needs no drafting and cannot be undone, so that it asks once. -->
<script lang="ts" generics="T extends GameTypes, Usage extends MoveUsage<T>">
  import type { Snippet } from 'svelte';
  import type { GameTypes, MoveUsage } from '../api/notation';
  import { t } from '../wording';
  import Act from './Act.svelte';
  import Dialog from './Dialog.svelte';
  import { buttonMove, type MoveProps } from './move-props';
  import { unchecked } from './table';

  interface Props {
    /** The move in a few words, such as "Quit the race". */
    title: string;
    /** What follows from it. */
    warning: string;
    primary?: boolean;
    /** As for an `Act`. */
    chosen?: boolean;
    children?: Snippet;
  }

  let {
    table,
    verb,
    values,
    title,
    warning,
    primary = false,
    chosen,
    children,
  }: MoveProps<T, Usage> & Props = $props();
  const move = $derived(buttonMove(table, verb, values));
  let asking = $state(false);
  const close = (): void => void (asking = false);

  // Somebody else can get there first.
  $effect(() => {
    if (!move.isOffered) close();
  });
</script>

<button
  class={{ primary }}
  data-move={move.key}
  aria-pressed={chosen}
  disabled={!move.isPlayable}
  onclick={() => (asking = true)}
>
  {#if children}{@render children()}{:else}{title}{/if}{#if chosen}<span aria-hidden="true">✓</span>{/if}
</button>
{#if asking}
  <Dialog title={t('are-you-sure', { move: title })} onclose={close}>
    <p class="warning">{warning}</p>
    <Act table={unchecked(table)} verb={verb as string} values={move.slots} primary onsent={close}>
      {title}
    </Act>
  </Dialog>
{/if}

<style>
  .warning {
    color: var(--ink);
    white-space: normal;
  }
</style>
