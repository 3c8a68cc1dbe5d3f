<!-- Puts a question together, part by part. -->
<script lang="ts">
  import { Act, type Table } from '../../kit';

  let { table }: { table: Table } = $props();
  const PLACES = ['first', 'second', 'third', 'fourth'];
  const MOST_PARTS = 4;
  const part = () => ({ joiner: 'and', subject: 'first', test: 'is above', object: '4' });
  const parts = $state([part()]);

  const tests = (subject: string): string[] =>
    subject === 'it'
      ? ['contains', 'does not contain']
      : ['is', 'is not'].flatMap((is) => ['', ' above', ' below', ' even', ' odd'].map((test) => is + test));
  function objects(subject: string, test: string): string[] {
    const numbers = Array.from({ length: subject === 'sum' ? 37 : 10 }, (_, number) => String(number));
    if (/even|odd/.test(test)) return [];
    return [...numbers, ...(PLACES.includes(subject) ? PLACES.filter((place) => place !== subject) : [])];
  }

  /** A choice that no longer fits the one before it gives way to the first that does. */
  const fitting = (choice: string, choices: string[]): string =>
    choices.includes(choice) ? choice : (choices.at(0) ?? '');
  const settled = $derived(
    parts.map(({ joiner, subject, test: chosen, object }) => {
      const test = fitting(chosen, tests(subject));
      return { joiner, subject, test, object: fitting(object, objects(subject, test)) };
    }),
  );
  const question = $derived(
    settled
      .flatMap(({ joiner, subject, test, object }, at) => [at ? joiner : '', subject, test, object])
      .join(' '),
  );
</script>

{#snippet choose(label: string, choices: string[], get: () => string, set: (choice: string) => void)}
  <select aria-label={label} bind:value={get, set}>
    {#each choices as choice (choice)}<option value={choice}>
        {PLACES.includes(choice) ? `${choice} digit` : choice}
      </option>{/each}
  </select>
{/snippet}

{#each parts as each, at (at)}
  {const { subject, test, object } = $derived(settled[at])}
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
      tests(subject),
      () => test,
      (choice) => (each.test = choice),
    )}
    {#if object}{@render choose(
        'Value',
        objects(subject, test),
        () => object,
        (choice) => (each.object = choice),
      )}{/if}
  </div>
{/each}
<div class="actions">
  {#if parts.length > 1}<button onclick={() => parts.pop()}>− Part</button>{/if}
  <button disabled={parts.length === MOST_PARTS} onclick={() => parts.push(part())}>+ Part</button>
  <Act {table} verb="ask" values={[question]} primary>Ask</Act>
</div>

<style>
  .part {
    display: flex;
    gap: 0.25rem;
  }

  .part select {
    flex: 1 1 auto;
    width: auto;
    padding-inline: 0.2rem;
  }
</style>
