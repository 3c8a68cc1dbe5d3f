<!-- The hidden token: the player's clues and search, or what they can do with it. -->
<script lang="ts">
  import Medal from '~icons/game-icons/checked-shield';
  import { Confirm, count, Crowd, Dialog, Draft, type Table } from '../../kit';
  import House from './House.svelte';
  import type { Search, Types } from './types.gen';

  let { table, search, present }: { table: Table<Types>; search: Search; present: number[] } = $props();
  let isOpen = $state(false);
  const verb = $derived(table.offers('token SEAT') ? 'token SEAT' : 'slip token to SEAT');
  const draft = $derived(new Draft(() => table, verb));
  const searched = $derived(table.latest('searched'));
  const heard = $derived(
    present
      .flatMap((seat) => table.said(seat, 'facts'))
      .filter((fact) => table.factValues(fact, 'clue CLUE')),
  );
</script>

<button class={{ primary: verb === 'token SEAT' }} onclick={() => (isOpen = true)}>
  <Medal />
  {#if search.is_held}{verb === 'token SEAT' ? 'Play your token' : 'You have the token'}
  {:else}{table.offers('search THING in ROOM') ? 'Search for the token' : 'The hidden token'}{search.clues
      .length
      ? ` (${count(search.clues.length, 'clue')})`
      : ''}{/if}
</button>

{#if isOpen}
  <Dialog title="The hidden token" onclose={() => (isOpen = false)}>
    {#if search.is_held}
      <p class="arrives" role="status">
        <b>You have it, and nobody has been told.</b>
        {verb === 'token SEAT'
          ? 'Choose who plays the death match in your place.'
          : 'If you are named for a death match, play it in that briefing. Or give it away:'}
      </p>
      <Crowd
        {table}
        seats={present.filter((seat) => table.offers(verb, table.name(seat)))}
        label="Players"
        {draft}
      />
      <Confirm {draft} idle="Tap a player" onsent={() => (isOpen = false)}>
        {verb === 'token SEAT' ? 'Send' : 'Give it to'}
        {draft.value()}
      </Confirm>
    {:else if search.is_real}
      <p>
        The host has hidden a real token. It gets you out of one death match. Tell the host if you find it.
      </p>
    {:else}
      <p class="small" role="status">
        {#if searched}Nothing by the {searched.thing} in the {searched.room}.{/if}
        {table.offers('search THING in ROOM')
          ? 'It gets you out of one death match. You can search one place in each episode.'
          : 'You can search again in the next episode.'}
      </p>
      <ul class="small">
        {#each search.words as words (words)}<li>Your clue: {words}.</li>{:else}<li>
            You have no clue yet, so a search is one chance in 64. Winning a Main Match can earn a clue, which
            halves that by floor, wing, window or kind of thing.
          </li>{/each}
        {#each heard as { from, words }, at (at)}<li class="muted">{from} says that {words}.</li>{/each}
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
