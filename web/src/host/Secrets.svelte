<!-- Behind a switch: the board with nothing hidden, private events and confessions. -->
<script lang="ts">
  import { t } from '../wording';
  import type { Desk } from './desk';

  let { desk }: { desk: Desk } = $props();
  const { secrets } = $derived(desk.console);
</script>

{#if desk.plays}
  <p class="small muted">{t('no-secrets-for-player')}</p>
{:else if secrets}
  <button onclick={() => desk.order({ type: 'secrets', on: false })}>{t('hide-secrets')}</button>
  {#each secrets.confessions.toReversed() as { from, text }, at (at)}
    <p class="small">
      <span class="label">{t('confession')}</span> <b><bdi>{from}</bdi></b> <bdi>{text}</bdi>
    </p>
  {/each}
  {#each secrets.events.toReversed() as text, at (at)}<p class="small muted">{text}</p>{:else}<p
      class="small muted"
    >
      {t('no-secrets-yet')}
    </p>{/each}
{:else}
  <p class="small muted">
    {t('secrets-note')}
  </p>
  <button onclick={() => desk.order({ type: 'secrets', on: true })}>{t('show-secrets')}</button>
{/if}
