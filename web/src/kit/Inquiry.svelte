<!-- The controls of a game of passwords: choosing one, and in a turn a built question, a free one or a guess. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import QuestionBuilder from './QuestionBuilder.svelte';
  import type { Table } from './table';
  import Typed from './Typed.svelte';

  interface Props {
    table: Table;
    alphabet: string;
    /** Whether a question about a range is barred. */
    isExact?: boolean;
    /** Whether to offer nothing for now. */
    isOnHold?: boolean;
    /** They go beside the ways to ask. */
    children?: Snippet;
  }

  let { table, alphabet, isExact, isOnHold, children }: Props = $props();
  const code = $derived({
    table,
    shape: new RegExp(`^[${alphabet}]{4}$`, 'i'),
    isNumeric: alphabet.length === 10,
    longest: 4,
  });
  const modes = $derived(
    Object.entries({ ask: 'Build', question: 'Own words', guess: 'Guess' }).filter(
      ([verb]) => !isOnHold && table.offers(verb) && (verb !== 'question' || !table.person(table.far)?.bot),
    ),
  );
  let chosen = $state('ask');
  const mode = $derived((modes.find(([verb]) => verb === chosen) ?? modes.at(0))?.[0]);
</script>

{#if table.offers('password')}<Typed {...code} verb="password" label="Your password">Seal</Typed>{/if}
{#if mode}
  <div class="choices">
    {#each modes as [verb, name] (verb)}<button aria-pressed={mode === verb} onclick={() => (chosen = verb)}>
        {name}
      </button>{/each}
    {@render children?.()}
  </div>
{/if}
<!-- It stays in the page between turns, so that it keeps its last question. -->
{#if table.playing}<div class="stack" hidden={mode !== 'ask'}>
    <QuestionBuilder {table} {alphabet} {isExact} />
  </div>{/if}
{#if mode === 'guess'}
  <Typed {...code} verb="guess" label="Your guess">Guess it</Typed>
{:else if mode === 'question'}
  <Typed {table} verb="question" label="Your question" longest={200}>Send</Typed>
{/if}

<style>
  [hidden] {
    display: none;
  }
</style>
