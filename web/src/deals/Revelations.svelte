<!-- Once it is all over: who kept their word, who lied, and what was confessed, episode by episode. -->
<script lang="ts">
  import type { ChatItem, Programme, Record as Said } from '../api/responses.gen';
  import { people, t } from '../wording';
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
  const who = (...names: string[]) => people(names, me);
  const last = $derived(programme?.episodes.length ?? 0);
  const partOf = ({ episode }: Said | ChatItem): number =>
    Math.min(episode ?? 0, programme?.finale.length ? last : Math.max(0, last - 1));
  const parts = $derived([...new Set([...records, ...confessions].map(partOf))].toSorted((a, b) => a - b));
  const [truest, falsest] = $derived([leaders(givers(records, 'kept')), leaders(givers(records, 'broken'))]);

  function titleOf(part: number): string {
    if (!programme) return t('the-match');
    return part === last ? t('the-final') : t('episode', { n: part + programme.first_episode });
  }

  function leadOf({ from, to, fate, is_promise }: Said): string {
    if (!is_promise) return t('lied', { from: who(from), to: who(to) });
    return fate === 'kept'
      ? t('kept', { from: who(from), to: who(to) })
      : t('broke', { from: who(from), to: who(to) });
  }
</script>

{#snippet line(record: Said)}
  <li class={record.fate === 'broken' ? 'broken' : 'muted'}>
    <b>{leadOf(record)}:</b>
    {record.words}
  </li>
{/snippet}

{#if parts.length}
  <section class="panel" aria-label={t('behind-the-scenes')}>
    <h2>{t('behind-the-scenes')}</h2>
    {#if !programme}
      <p class="small">
        {#if truest.amount}{t('truest', { players: who(...truest.names), n: truest.amount })}{/if}
        {#if falsest.amount}{t('falsest', { players: who(...falsest.names), n: falsest.amount })}{/if}
      </p>
    {/if}
    {#each parts as part (part)}
      {const said = $derived(records.filter((record) => partOf(record) === part))}
      {const broken = $derived(said.filter(({ fate }) => fate === 'broken'))}
      {const confessed = $derived(confessions.filter((confession) => partOf(confession) === part))}
      <details open={parts.length === 1}>
        <summary>
          {const tallies = $derived([
            t('promises-kept', { n: said.length - broken.length }),
            t('betrayals', { n: broken.length }),
            ...(confessed.length ? [t('confessions', { n: confessed.length })] : []),
          ])}
          {titleOf(part)}: {tallies.join(', ')}
        </summary>
        <ul class="plain-list small">
          {#each confessed as { n, from, text } (n)}<li class="confession">
              <b>{t('confessed', { from: who(from ?? '') })}:</b> <q><bdi>{text}</bdi></q>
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
