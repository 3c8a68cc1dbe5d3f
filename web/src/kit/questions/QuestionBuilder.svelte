<!-- Puts a question about a password together, part by part. -->
<script lang="ts">
  import { writeQuestion, type GameTypes } from '../../api/notation';
  import { Rich, slot, t } from '../../wording';
  import Act from '../Act.svelte';
  import type { Table } from '../table';
  import type { QuestionMenu } from './menu';

  /** `isExact` leaves out the tests of a range. */
  let {
    table,
    menu,
    isExact = false,
  }: {
    table: Table<GameTypes<{ 'ask QUESTION': [string] }>>;
    menu: QuestionMenu;
    isExact?: boolean;
  } = $props();
  const newPart = () => ({ joiner: 'and', subject: 'first', test: 'is above', object: '4', list: '' });
  const parts = $state([newPart()]);

  const subjects = $derived(menu.groups.flatMap((group) => group.subjects));

  /** Each part with its choices. A choice that no longer fits the one before it gives way to the first that does. */
  const settled = $derived(
    parts.map(({ joiner, subject, test: chosen, object, list }) => {
      const group = menu.groups.find((each) => each.subjects.includes(subject)) ?? menu.groups[0];
      const tests = group.tests.filter(({ is_range }) => !(isExact && is_range));
      const { words: test, takes } = tests.find(({ words }) => words === chosen) ?? tests[0];
      const values = group.values.filter((value) => value !== subject);
      const objects = {
        nothing: [],
        value: [values.includes(object) ? object : values[0]],
        list: [...list.toUpperCase()].filter((character) => menu.alphabet.includes(character)),
      }[takes];
      return { joiner, subject, test, takes, objects, tests: tests.map(({ words }) => words), values };
    }),
  );
  const question = $derived(writeQuestion(settled));

  // The choices are notation, which the catalogue's variants spell with hyphens.
  const nameJoiner = (joiner: string): string => t('joiner', { joiner });
  const nameSubject = (subject: string): string => t('subject', { subject });
  const nameTest = (test: string): string => t('test', { test: test.replaceAll(' ', '-') });
  const nameValue = (value: string): string =>
    menu.places.includes(value) ? t('other-place', { place: value }) : value;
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
          subjects,
          nameSubject,
          () => part.subject,
          (choice) => (each.subject = choice),
        )}
      {/snippet}
      {#snippet test()}
        {@render choose(
          t('test-label'),
          part.tests,
          nameTest,
          () => part.test,
          (choice) => (each.test = choice),
        )}
      {/snippet}
      {#snippet value()}
        {#if part.takes === 'list'}
          <input
            bind:value={each.list}
            aria-label={t('list-label')}
            placeholder={menu.has_letters ? 'A7Q' : '258'}
            maxlength="20"
            autocomplete="off"
          />
        {:else if part.takes === 'value'}
          {@render choose(
            t('value-label'),
            part.values,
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
  <button disabled={parts.length === menu.most_clauses} onclick={() => parts.push(newPart())}>
    {t('longer')}
  </button>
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

  :global([data-tight]) .lead {
    margin-bottom: -0.2rem;
  }
</style>
