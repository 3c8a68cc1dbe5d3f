<!-- What a guest has to answer, with their instructions and the life that they may answer from. -->
<script lang="ts">
  import { Act, type Table } from '../../kit';
  import type { Life, Types, View } from './types.gen';

  let { view, table, life }: { view: View; table: Table<Types>; life: Life } = $props();
  const ANSWERS = [
    ['yes', 'Yes'],
    ['no', 'No'],
    ['private', 'Private'],
  ] as const;
  const enquiry = $derived(view.enquiries.at(0));
  const topic = $derived(view.topics.find(({ subject }) => subject === enquiry?.subject));
</script>

{#if enquiry && topic}
  <section class="panel stack call arrives">
    <b>{table.name(enquiry.from)} asks about {topic.subject}</b>
    <div class="row">
      {#each topic.replies as reply, at (at)}<Act {table} verb="reply NUMBER" values={[at + 1]}>
          {reply}
        </Act>{/each}
      <Act {table} verb="demur">Rather not say</Act>
    </div>
  </section>
{/if}
{#each view.questions as question, seat (seat)}
  {#if question && table.offers('answer SEAT ANSWER', table.name(seat))}
    <section class="panel stack call arrives">
      <p><span class="muted">{table.name(seat)}:</span> <b>{question.words}</b></p>
      <div class="actions">
        {#each ANSWERS as [answer, label] (answer)}
          <Act {table} verb="answer SEAT ANSWER" values={[table.name(seat), answer]}>{label}</Act>
        {/each}
      </div>
    </section>
  {/if}
{/each}

<section class="panel stack small">
  <p>
    <b>You are a guest.</b> In secret: say nothing while two competitors are at your table, grant no requests, and
    keep private whatever you like. Answer as yourself, or as this character.
  </p>
  <dl>
    {#each view.topics as { subject, replies }, at (subject)}
      <div>
        <dt class="label">{subject}</dt>
        <dd>{subject === life.private ? 'private' : replies[life.levels[at] - 1]}</dd>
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
