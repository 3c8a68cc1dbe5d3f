<!-- Puts a question about a password together, part by part. -->
<script lang="ts">
  import { writeQuestion, type GameTypes } from '../../api/notation';
  import { Rich, slot, t } from '../../wording';
  import Act from '../Act.svelte';
  import type { Table } from '../table';
  import { PLACES } from './statement';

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
  const MOST_PARTS = 4;
  const hasLetters = $derived(alphabet.length > 10);
  const newPart = () => ({ joiner: 'and', subject: 'first', test: 'is above', object: '4', list: '' });
  const parts = $state([newPart()]);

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

  // The choices are notation, which the catalogue's variants spell with hyphens.
  const nameJoiner = (joiner: string): string => t('joiner', { joiner });
  const nameSubject = (subject: string): string => t('subject', { subject });
  const nameTest = (test: string): string => t('test', { test: test.replaceAll(' ', '-') });
  const nameValue = (value: string): string =>
    PLACES.includes(value) ? t('other-place', { place: value }) : value;
</script>

{#snippet choose(
  label: string,
  choices: string[],
  name: (choice: string) => string,
  get: () => string,
  set: (choice: string) => void,
)}
  <select aria-label={label} bind:value={get, set}>
    {#each choices as choice (choice)}<option value={choice}>{name(choice)}</option>{/each}
  </select>
{/snippet}

<p class="small lead">{t('lead')}</p>
{#each parts as each, at (at)}
  {const part = $derived(settled[at])}
  <div class="part small">
    {#if at}{@render choose(
        t('joiner-label'),
        ['and', 'or'],
        nameJoiner,
        () => each.joiner,
        (choice) => (each.joiner = choice),
      )}{/if}
    <Rich text={t('part', { subject: slot('subject'), test: slot('test'), value: slot('value') })}>
      {#snippet subject()}
        {@render choose(
          t('subject-label'),
          [...PLACES, 'sum', 'it'],
          nameSubject,
          () => part.subject,
          (choice) => (each.subject = choice),
        )}
      {/snippet}
      {#snippet test()}
        {@render choose(
          t('test-label'),
          Object.keys(tests(part.subject)),
          nameTest,
          () => part.test,
          (choice) => (each.test = choice),
        )}
      {/snippet}
      {#snippet value()}
        {#if part.operand === 'list'}
          <input
            bind:value={each.list}
            aria-label={t('list-label')}
            placeholder={hasLetters ? 'A7Q' : '258'}
            maxlength="20"
            autocomplete="off"
          />
        {:else if part.operand === 'value'}
          {@render choose(
            t('value-label'),
            values(part.subject),
            nameValue,
            () => part.objects[0],
            (choice) => (each.object = choice),
          )}
        {/if}
      {/snippet}
    </Rich>
  </div>
{/each}
<div class="actions">
  {#if parts.length > 1}<button onclick={() => parts.pop()}>{t('shorter')}</button>{/if}
  <button disabled={parts.length === MOST_PARTS} onclick={() => parts.push(newPart())}>{t('longer')}</button>
  <Act {table} verb="ask QUESTION" values={[question]} primary>{t('ask')}</Act>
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
