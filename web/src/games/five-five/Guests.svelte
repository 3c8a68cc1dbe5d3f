<!-- The ten guests at their tables, each with what they said on one subject. -->
<script lang="ts">
  import { Person, moveKey, type Table } from '../../kit';
  import { t } from '../../wording';
  import { wordReply } from './topics';
  import type { Topic, Types, View } from './types.gen';

  let { view, table, topic }: { view: View; table: Table<Types>; topic: Topic } = $props();
  const notes = $derived(
    table.mine(view.notebooks)?.notes.filter(({ subject }) => subject === topic.subject) ?? [],
  );

  function said(guest: number): string | undefined {
    const life = view.lives[guest];
    if (life)
      return wordReply(
        topic.subject,
        life.private === topic.subject ? null : life.levels[view.topics.indexOf(topic)],
      );
    const note = notes.findLast((note) => note.guest === guest);
    if (note) return wordReply(topic.subject, note.level);
    return view.enquiries.some((enquiry) => enquiry.guest === guest && enquiry.subject === topic.subject)
      ? '…'
      : undefined;
  }
</script>

<div role="group" aria-label={t('guests')}>
  {#each table.side('helpers') as guest (guest)}
    {const visitors = $derived([...view.tables.keys()].filter((seat) => view.tables[seat] === guest))}
    {const reply = $derived(said(guest))}
    <button
      data-move={moveKey('ask GUEST about SUBJECT', [table.name(guest), topic.subject])}
      disabled={reply !== undefined || !table.can('ask GUEST about SUBJECT')}
      onclick={() => table.play('ask GUEST about SUBJECT', table.name(guest), topic.subject)}
    >
      <Person {table} seat={guest} />
      {#key reply}<span class={['reply arrives', { known: reply }]}>
          {reply ?? (table.offers('ask GUEST about SUBJECT') ? t('ask') : '?')}
        </span>{/key}
      <span class={['visitors', { rival: visitors.some((seat) => seat !== table.you) }]}>
        {visitors.length ? `+ ${table.names(visitors)}` : ''}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    --size: clamp(2.4rem, 9cqi, 3.8rem);
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.2rem 2px;
  }

  div > button:is(:enabled, :disabled) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    align-content: start;
    justify-items: center;
    padding: 2px 0;
    border-color: transparent;
    background: none;
    opacity: 1;
  }

  div > button:hover:enabled {
    background: #ffffff14;
  }

  .reply {
    display: grid;
    place-items: center;
    width: 96%;
    min-height: 2.3em;
    border: 1px dashed var(--brass-deep);
    border-radius: 8px;
    color: var(--muted);
    font-size: clamp(0.7rem, 2.2cqi, 0.9rem);
    line-height: 1;
  }

  .known {
    border: 0;
    background: var(--ivory);
    color: var(--night);
  }

  .visitors {
    max-width: 100%;
    height: 1.2em;
    overflow: hidden;
    color: var(--brass);
    font-size: 0.7rem;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .rival {
    color: var(--garnet-light);
  }

  :global([data-tight]) .reply {
    min-height: 1.6em;
  }
</style>
