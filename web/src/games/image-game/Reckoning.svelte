<!-- A settled hand: whose each picture was, and who guessed it. -->
<script lang="ts">
  import { count, type Table } from '../../kit';
  import Picture from './Picture.svelte';
  import type { Caption, Hand } from './types.gen';

  let { hand, captions, table }: { hand: Hand; captions: Caption[]; table: Table } = $props();
  const owners = $derived([...hand.laid.keys()].toSorted((a, b) => hand.laid[a] - hand.laid[b]));
  const guessers = (owner: number): number[] =>
    [...hand.guesses.keys()].filter((seat) => seat !== hand.giver && hand.guesses[seat] === hand.laid[owner]);
  const right = $derived(guessers(hand.giver).length);
  const reason = $derived(
    right === 0
      ? 'Nobody found it'
      : right === hand.laid.length - 1
        ? 'Everyone found it'
        : hand.payer === hand.giver
          ? `${table.title(hand.giver ^ 1)} found it`
          : `${table.title(hand.payer)} missed it`,
  );
</script>

<p class="caption verdict">
  “{hand.clue}”: {reason}. {table.does(hand.payer, 'lose')}
  {count(hand.garnets, 'garnet')}.
</p>
<ul class="plain-list">
  {#each owners as seat (seat)}
    <li class={{ real: seat === hand.giver }}>
      <Picture picture={hand.laid[seat]} {captions} />
      <b>{seat === hand.giver ? '★ ' : ''}{table.title(seat)}</b>
      {#if guessers(seat).length}<span class="muted">picked by {table.names(guessers(seat))}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.4rem, 15%), 1fr));
    gap: 0.4rem;
  }

  li {
    display: grid;
    align-content: start;
    max-width: 10rem;
    padding: 3px;
    border-radius: 10px;
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: center;
  }

  .real {
    outline: 3px solid var(--brass);
    color: var(--brass);
  }
</style>
