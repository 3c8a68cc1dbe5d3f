<!-- Once it is all over: who kept their word, who lied, and what was confessed, episode by episode. -->
<script lang="ts">
  import type { ChatItem, Programme, Record as Said } from '../api/responses.gen';
  import { count, list } from '../kit';
  import { givers, leaders } from './tallies';

  interface Props {
    records: Said[];
    confessions: ChatItem[];
    programme: Programme | null;
    me?: string;
  }

  let { records: all, confessions, programme, me }: Props = $props();
  const isMine = ({ from, to }: Said): number => Number(from === me || to === me);
  const records = $derived(
    all.filter(({ fate }) => fate !== 'lapsed').toSorted((a, b) => isMine(b) - isMine(a)),
  );
  const last = $derived(programme?.episodes.length ?? 0);
  const partOf = ({ episode }: Said | ChatItem): number =>
    Math.min(episode ?? 0, programme?.finale.length ? last : Math.max(0, last - 1));
  const parts = $derived([...new Set([...records, ...confessions].map(partOf))].toSorted((a, b) => a - b));
  const [truest, falsest] = $derived([leaders(givers(records, 'kept')), leaders(givers(records, 'broken'))]);
</script>

{#snippet line({ from, to, words, fate, is_promise }: Said)}
  <li class={fate === 'broken' ? 'broken' : 'muted'}>
    <b>{from}</b>
    {is_promise ? `${fate === 'kept' ? 'kept' : 'broke'} a promise to` : 'lied to'} <b>{to}</b>: {words}
  </li>
{/snippet}

{#if parts.length}
  <section class="panel" aria-label="Behind the scenes">
    <h2>Behind the scenes</h2>
    {#if !programme}
      <p class="small">
        {#if truest.amount}{list(truest.names)} kept the most promises: {truest.amount}.{/if}
        {#if falsest.amount}{list(falsest.names)} had the most betrayals: {falsest.amount}.{/if}
      </p>
    {/if}
    {#each parts as part (part)}
      {const said = $derived(records.filter((record) => partOf(record) === part))}
      {const broken = $derived(said.filter(({ fate }) => fate === 'broken'))}
      {const confessed = $derived(confessions.filter((confession) => partOf(confession) === part))}
      <details open={parts.length === 1}>
        <summary>
          {!programme
            ? 'The match'
            : part === last
              ? 'The final'
              : `Episode ${part + programme.first_episode}`}:
          {count(said.length - broken.length, 'promise')} kept, {count(
            broken.length,
            'betrayal',
          )}{confessed.length ? `, ${count(confessed.length, 'confession')}` : ''}
        </summary>
        <ul class="plain-list small">
          {#each confessed as { n, from, text } (n)}<li class="confession">
              <b>{from}</b> confessed: <q><bdi>{text}</bdi></q>
            </li>{/each}
          {#each [...broken, ...said.filter(({ fate }) => fate !== 'broken')] as record, at (at)}{@render line(
              record,
            )}{/each}
        </ul>
      </details>
    {/each}
  </section>
{/if}

<style>
  li {
    margin-bottom: 0.3rem;
    padding-left: 0.5rem;
    border-left: 3px solid var(--line);
  }

  .broken {
    border-color: var(--garnet-light);
  }

  .confession {
    border-color: var(--brass);
  }
</style>
