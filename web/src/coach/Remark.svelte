<!-- What the coach says of one move. -->
<script lang="ts">
  import type { Note, Weighed } from '../api/responses.gen';
  import { isAgreed, isMistake, percent } from './review.svelte';

  let { note }: { note: Note } = $props();
  const odds = ({ chance }: Weighed): string => (chance === null ? '' : ` (${percent(chance)} to win)`);
</script>

<p class={['small', { mistake: isMistake(note) }]}>
  {#if isAgreed(note)}
    ✓ The bot would also <b>{note.made.words}</b>{odds(note.made)}.
  {:else}
    {isMistake(note) ? '▼ A mistake' : 'Played'}: <b>{note.made.words}</b>{odds(note.made)}. The bot would
    <b>{note.choice.words}</b>{odds(note.choice)}.
  {/if}
</p>

<style>
  .mistake {
    color: var(--garnet-light);
  }
</style>
