<!-- Behind a switch: the board with nothing hidden, private events and confessions. -->
<script lang="ts">
  import type { Desk } from './desk';

  let { desk }: { desk: Desk } = $props();
  const { secrets } = $derived(desk.console);
</script>

{#if desk.plays}
  <p class="small muted">A host who plays never sees the secrets.</p>
{:else if secrets}
  <button onclick={() => desk.order({ type: 'secrets', on: false })}>Hide the secrets</button>
  {#each secrets.confessions.toReversed() as { from, text }, at (at)}
    <p class="small"><span class="label">Confession</span> <b><bdi>{from}</bdi></b> <bdi>{text}</bdi></p>
  {/each}
  {#each secrets.events.toReversed() as text, at (at)}<p class="small muted">{text}</p>{:else}<p
      class="small muted"
    >
      Nobody has been told a secret yet.
    </p>{/each}
{:else}
  <p class="small muted">
    Roles, sealed choices, deals and confessions, but not private rooms. Keep this screen from the players,
    who are told that you are looking.
  </p>
  <button onclick={() => desk.order({ type: 'secrets', on: true })}>Show me the secrets</button>
{/if}
