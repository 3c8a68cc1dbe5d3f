<!-- Puts a question about a password together, part by part. -->
<script lang="ts">
  import { writeQuestion, type GameTypes } from '../api/notation';
  import Act from './Act.svelte';
  import type { Table } from './table';

  /** `alphabet` has the characters that a password can hold. `isExact` leaves out the tests of a range. */
  let {
    table,
    alphabet,
    isExact = false,
  }: {
    table: Table<GameTypes<{ 'ask QUESTION': [string] }>>;
    alphabet: string;
    isExact?: boolean;
  } = $props();
  type Operand = 'nothing' | 'value' | 'list';
  const PLACES = ['first', 'second', 'third', 'fourth'];
  const MOST_PARTS = 4;
  const hasLetters = $derived(alphabet.length > 10);
  const part = () => ({ joiner: 'and', subject: 'first', test: 'is above', object: '4', list: '' });
  const parts = $state([part()]);

  /** Each test of a subject, with what follows it: nothing, one value or a list of characters. */
  function tests(subject: string): Record<string, Operand> {
    if (subject === 'it') return { contains: 'value', 'does not contain': 'value' };
    const isPlace = subject !== 'sum';
    const all: Record<string, Operand> = {};
    for (const is of ['is', 'is not']) {
      all[is] = 'value';
      if (!isExact) {
        all[`${is} above`] = 'value';
        all[`${is} below`] = 'value';
        all[`${is} even`] = 'nothing';
        all[`${is} odd`] = 'nothing';
      }
      if (isPlace) all[`${is} one of`] = 'list';
      if (isPlace && hasLetters && !isExact) {
        all[`${is} a letter`] = 'nothing';
        all[`${is} a vowel`] = 'nothing';
      }
    }
    return all;
  }

  function values(subject: string): string[] {
    if (subject === 'sum') return Array.from({ length: 37 }, (_, number) => String(number));
    return [...alphabet, ...(subject === 'it' ? [] : PLACES.filter((place) => place !== subject))];
  }

  /** A choice that no longer fits the one before it gives way to the first that does. */
  const fitting = (choice: string, choices: string[]): string =>
    choices.includes(choice) ? choice : (choices.at(0) ?? '');
  const settled = $derived(
    parts.map(({ joiner, subject, test: chosen, object, list }) => {
      const test = fitting(chosen, Object.keys(tests(subject)));
      const operand = tests(subject)[test];
      const objects = {
        nothing: [],
        value: [fitting(object, values(subject))],
        list: [...list.toUpperCase()].filter((character) => alphabet.includes(character)),
      }[operand];
      return { joiner, subject, test, operand, objects };
    }),
  );
  const question = $derived(writeQuestion(settled));
</script>

{#snippet choose(label: string, choices: string[], get: () => string, set: (choice: string) => void)}
  <select aria-label={label} bind:value={get, set}>
    {#each choices as choice (choice)}<option value={choice}>
        {choice === 'it' ? 'password' : choice}
      </option>{/each}
  </select>
{/snippet}

<p class="small lead">Is it true that the…</p>
{#each parts as each, at (at)}
  {const { subject, test, operand, objects } = $derived(settled[at])}
  <div class="part small">
    {#if at}{@render choose(
        'And or or',
        ['and', 'or'],
        () => each.joiner,
        (choice) => (each.joiner = choice),
      )}{/if}
    {@render choose(
      'Subject',
      [...PLACES, 'sum', 'it'],
      () => subject,
      (choice) => (each.subject = choice),
    )}
    {@render choose(
      'Test',
      Object.keys(tests(subject)),
      () => test,
      (choice) => (each.test = choice),
    )}
    {#if operand === 'list'}
      <input
        bind:value={each.list}
        aria-label="Characters"
        placeholder={hasLetters ? 'A7Q' : '258'}
        maxlength="20"
        autocomplete="off"
      />
    {:else if operand === 'value'}
      {@render choose(
        'Value',
        values(subject),
        () => objects[0],
        (choice) => (each.object = choice),
      )}
    {/if}
  </div>
{/each}
<div class="actions">
  {#if parts.length > 1}<button onclick={() => parts.pop()}>Shorter</button>{/if}
  <button disabled={parts.length === MOST_PARTS} onclick={() => parts.push(part())}>And, or…</button>
  <Act {table} verb="ask QUESTION" values={[question]} primary>Ask</Act>
</div>

<style>
  .lead {
    margin-bottom: -0.5rem;
    color: var(--brass);
  }

  .part {
    display: flex;
    gap: 0.25rem;
  }

  .part select {
    flex: 1 1 auto;
    width: auto;
    padding-inline: 0.2rem;
  }

  .part input {
    flex: 1 1 4rem;
  }
</style>
