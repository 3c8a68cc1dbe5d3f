<!-- What a guest has to answer, with their instructions and the life that they may answer from. -->
<script lang="ts">
  import { Act, type Table } from '../../kit';
  import { t } from '../../wording';
  import { nameOf, wordQuestion, wordReply } from './topics';
  import type { Life, Types, View } from './types.gen';

  let { view, table, life }: { view: View; table: Table<Types>; life: Life } = $props();
  const ANSWERS = ['yes', 'no', 'private'] as const;
  const enquiry = $derived(view.enquiries.at(0));
  /** The competitors' questions are answered one at a time. */
  const asker = $derived(
    view.questions.findIndex(
      (question, seat) => question && table.offers('answer SEAT ANSWER', table.name(seat)),
    ),
  );
  const topic = $derived(view.topics.find(({ subject }) => subject === enquiry?.subject));
</script>

{#if enquiry && topic}
  <section class="panel stack call arrives">
    <b>{t('asks-about', { seat: table.who(enquiry.from), subject: nameOf(topic.subject) })}</b>
    <div class="row">
      {#each topic.replies.keys() as at (at)}<Act {table} verb="reply NUMBER" values={[at + 1]}>
          {wordReply(topic.subject, at + 1)}
        </Act>{/each}
      <Act {table} verb="demur">{t('demur')}</Act>
    </div>
  </section>
{/if}
{#each view.questions as question, seat (seat)}
  {#if question && seat === asker}
    <section class="panel stack call arrives">
      <p><span class="muted">{table.name(seat)}:</span> <b>{wordQuestion(question)}</b></p>
      <div class="actions">
        {#each ANSWERS as answer (answer)}
          <Act {table} verb="answer SEAT ANSWER" values={[table.name(seat), answer]}>
            {t('answer', { answer })}
          </Act>
        {/each}
      </div>
    </section>
  {/if}
{/each}

<section class="panel stack small">
  <p>
    <b>{t('you-are-a-guest')}</b>
    {t('guest-instructions')}
  </p>
  <dl>
    {#each view.topics as { subject }, at (subject)}
      <div>
        <dt class="label">{nameOf(subject)}</dt>
        <dd>{wordReply(subject, subject === life.private ? null : life.levels[at])}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  .call {
    border-color: var(--brass);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    gap: 0.3rem;
    margin: 0;
  }

  dd {
    margin: 0;
  }
</style>
