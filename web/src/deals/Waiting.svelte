<!-- The deals that wait for the player: offers to answer, and promises that they could keep now. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { OpenOffer, Record as Said } from '../api/responses.gen';
  import { t } from '../wording';
  import Slip from './Slip.svelte';

  let { connection, offers, dues }: { connection: Connection; offers: OpenOffer[]; dues: Said[] } = $props();
</script>

{#each offers as { from, to, words, accept } (`${from},${to}`)}
  {#if accept}
    <Slip label={t('offered-by', { from })} lead={from} {words}>
      <button onclick={() => connection.play('refuse SEAT', from)}>{t('refuse')}</button>
      <button class="primary" onclick={() => connection.move(accept)}>{t('accept')}</button>
    </Slip>
  {:else}
    <Slip label={t('your-offer', { to })} lead={t('you-to', { to })} {words}>
      <button onclick={() => connection.play('retract SEAT', to)}>{t('retract')}</button>
    </Slip>
  {/if}
{/each}
{#each dues as { to, words, settle }, at (at)}
  <Slip label={t('your-promise', { to })} lead={t('you-promised', { to })} words="{words}.">
    <button class="primary" onclick={() => settle && connection.move(settle)}>{t('settle')}</button>
  </Slip>
{/each}
