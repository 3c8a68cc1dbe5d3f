<!-- The hidden token: the player's clues and search, or what they can do with it. -->
<script lang="ts">
  import Medal from '~icons/game-icons/checked-shield';
  import { Confirm, Crowd, Dialog, Draft, type Table } from '../../kit';
  import { t } from '../../wording';
  import House from './House.svelte';
  import type { Search, Types } from './types.gen';

  let { table, search, present }: { table: Table<Types>; search: Search; present: number[] } = $props();
  let isOpen = $state(false);
  const verb = $derived(table.offers('token SEAT') ? 'token SEAT' : 'slip token to SEAT');
  const draft = $derived(new Draft(() => table, verb));
  const searched = $derived(table.latest('searched'));
  const heard = $derived(
    present.flatMap((seat) =>
      table.said(seat, 'facts').flatMap((fact) => {
        const clue = table.factValues(fact, 'clue CLUE')?.[0];
        return clue ? { seat, clue } : [];
      }),
    ),
  );
  const canSearch = $derived(table.offers('search THING in ROOM'));
  const title = $derived.by(() => {
    if (search.is_held) return verb === 'token SEAT' ? t('play-token') : t('have-token');
    const label = canSearch ? t('search-for-token') : t('hidden-token');
    return search.clues.length ? t('with-clues', { label, n: search.clues.length }) : label;
  });
</script>

<button class={{ primary: verb === 'token SEAT' }} onclick={() => (isOpen = true)}>
  <Medal />
  {title}
</button>

{#if isOpen}
  <Dialog title={t('hidden-token')} onclose={() => (isOpen = false)}>
    {#if search.is_held}
      <p class="arrives" role="status">
        <b>{t('held-in-secret')}</b>
        {verb === 'token SEAT' ? t('choose-stand-in') : t('play-or-give')}
      </p>
      <Crowd
        {table}
        seats={present.filter((seat) => table.offers(verb, table.name(seat)))}
        label={t('players')}
        {draft}
      />
      <Confirm {draft} idle={t('tap-player')} onsent={() => (isOpen = false)}>
        {verb === 'token SEAT'
          ? t('send', { name: draft.value() ?? '' })
          : t('give', { name: draft.value() ?? '' })}
      </Confirm>
    {:else if search.is_real}
      <p>
        {t('real-token')}
      </p>
    {:else}
      <p class="small" role="status">
        {#if searched}{t('found-nothing', {
            thing: t('thing', { thing: searched.thing }),
            room: t('room', { room: searched.room }),
          })}{/if}
        {canSearch ? t('can-search') : t('search-again')}
      </p>
      <ul class="small">
        {#each search.clues as clue (clue)}<li>{t('your-clue', { clue: t('clue', { clue }) })}</li>{:else}<li>
            {t('no-clue')}
          </li>{/each}
        {#each heard as { seat, clue }, at (at)}<li class="muted">
            {t('heard-clue', { seat: table.who(seat), clue: t('clue', { clue }) })}
          </li>{/each}
      </ul>
      <House {table} {search} />
    {/if}
  </Dialog>
{/if}

<style>
  ul {
    padding-left: 1.1rem;
  }
</style>
