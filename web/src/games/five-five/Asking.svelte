<!-- A competitor's scored question: one of the subject's four, or their own words. -->
<script lang="ts">
  import { Act, type Table } from '../../kit';
  import { t } from '../../wording';
  import { nameOf, wordQuestion } from './topics';
  import type { Topic, Types, View } from './types.gen';

  let { view, table, topic }: { view: View; table: Table<Types>; topic: Topic } = $props();
  const subject = $derived(topic.subject);
  let number = $derived.by((): number | undefined => void subject);
  let words = $state('');
  const sealed = $derived(table.mine(view.questions));
  const bots = $derived(table.side('helpers').filter((guest) => table.person(guest)?.bot).length);
</script>

{#if table.offers('pose SUBJECT NUMBER', subject)}
  <div class="questions" role="group" aria-label={t('questions-about', { subject: nameOf(subject) })}>
    {#each topic.questions.keys() as at (at)}
      <button
        data-slot="NUMBER"
        value={at + 1}
        aria-pressed={number === at + 1}
        onclick={() => (number = at + 1)}
      >
        {t('question', { subject, number: at + 1 })}
      </button>
    {/each}
  </div>
  {#if number}
    <Act
      {table}
      verb="pose SUBJECT NUMBER"
      values={[subject, number]}
      primary
      onsent={() => (number = undefined)}
    >
      {t('pose')}
    </Act>
  {/if}
{:else}
  <p class="panel muted centred">{t('subject-used')}</p>
{/if}
{#if sealed}<p class="centred small">{t('sealed', { question: wordQuestion(sealed) })}</p>{/if}

<details class="moves" open={bots === 0}>
  <summary>{t('own-words')}</summary>
  <div class="stack">
    <input bind:value={words} aria-label={t('your-question')} maxlength={view.longest} autocomplete="off" />
    {#if bots}<p class="muted small">
        {t('bots-will-not-understand', { bots })}
      </p>{/if}
    <Act {table} verb="question WORDS" values={[words]} onsent={() => (words = '')}>{t('ask-this')}</Act>
  </div>
</details>

<style>
  .questions {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem;
  }

  .questions button {
    padding: 0.25rem 0.5rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
</style>
