<!-- The deals that wait for the player: offers to answer, and promises that they could keep now. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { OpenOffer, Record as Said } from '../api/responses.gen';
  import Slip from './Slip.svelte';

  let { connection, offers, dues }: { connection: Connection; offers: OpenOffer[]; dues: Said[] } = $props();
</script>

{#each offers as { from, to, words, accept } (`${from},${to}`)}
  {#if accept}
    <Slip label="{from} offers a deal" lead={from} {words}>
      <button onclick={() => connection.play('refuse SEAT', from)}>No</button>
      <button class="primary" onclick={() => connection.move(accept)}>Deal</button>
    </Slip>
  {:else}
    <Slip label="Your offer to {to}" lead="You, to {to}" {words}>
      <button onclick={() => connection.play('retract SEAT', to)}>Take back</button>
    </Slip>
  {/if}
{/each}
{#each dues as { to, words, settle }, at (at)}
  <Slip label="Your promise to {to}" lead="You promised {to}" words="{words}.">
    <button class="primary" onclick={() => settle && connection.move(settle)}>Do it</button>
  </Slip>
{/each}
