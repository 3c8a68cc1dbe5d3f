<!-- What a guest has to answer, with their instructions and the life that they may answer from. -->
<script lang="ts">
  import { Act, type Table } from '../../kit';
  import type { Life, View } from './types.gen';

  let { view, table, life }: { view: View; table: Table; life: Life } = $props();
  const enquiry = $derived(view.enquiries.at(0));
  const topic = $derived(view.topics.find(({ subject }) => subject === enquiry?.subject));
</script>

{#if enquiry && topic}
  <section class="panel stack call arrives">
    <b>{table.name(enquiry.from)} asks about {topic.subject}</b>
    <div class="row">
      {#each topic.replies as reply, at (at)}<Act {table} verb="reply" values={[at + 1]}>{reply}</Act>{/each}
      <Act {table} verb="demur">Rather not say</Act>
    </div>
  </section>
{/if}
{#each view.questions as question, seat (seat)}
  {#if question && table.offers('answer', table.name(seat))}
    <section class="panel stack call arrives">
      <p><span class="muted">{table.name(seat)}:</span> <b>{question.words}</b></p>
      <div class="actions">
        {#each ['Yes', 'No', 'Private'] as answer (answer)}
          <Act {table} verb="answer" values={[table.name(seat), answer.toLowerCase()]}>{answer}</Act>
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
