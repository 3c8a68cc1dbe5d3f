<!-- A settled hand: whose each picture was, and who guessed it. -->
<script lang="ts">
  import type { Table } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import Clue from './Clue.svelte';
  import Picture from './Picture.svelte';
  import type { Hand } from './types.gen';

  let { hand, table }: { hand: Hand; table: Table } = $props();
  const owners = $derived([...hand.laid.keys()].toSorted((a, b) => hand.laid[a] - hand.laid[b]));
  const guessers = (owner: number): number[] =>
    [...hand.guesses.keys()].filter((seat) => seat !== hand.giver && hand.guesses[seat] === hand.laid[owner]);
  const right = $derived(guessers(hand.giver).length);
  const clue = slot('quoted');
  const reason = $derived(
    right === 0
      ? t('nobody-found', { clue })
      : right === hand.laid.length - 1
        ? t('everyone-found', { clue })
        : hand.payer === hand.giver
          ? t('rival-found', { clue, seat: table.who(hand.giver ^ 1) })
          : t('rival-missed', { clue, seat: table.who(hand.payer) }),
  );
</script>

<p class="caption verdict">
  <Rich text={reason}>{#snippet quoted()}<Clue clue={hand.clue} />{/snippet}</Rich>
  {t('loses', { seat: table.who(hand.payer), garnets: hand.garnets })}
</p>
<ul class="plain-list">
  {#each owners as seat (seat)}
    <li class={{ real: seat === hand.giver }}>
      <Picture picture={hand.laid[seat]} />
      <b>{seat === hand.giver ? '★ ' : ''}{table.title(seat)}</b>
      {#if guessers(seat).length}<span class="muted">
          {t('picked-by', { seats: table.who(guessers(seat)) })}
        </span>{/if}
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
