<!-- The personal link, which moves a seat to whoever opens it. -->
<script lang="ts">
  import type { Connection } from '../../api/connection.svelte';
  import { isPlayers } from '../../api/heldSeats';
  import { makeLink } from '../../player/links';
  import { sharedOrigin } from '../../shell/address.svelte';
  import LinkShare from '../../shell/LinkShare.svelte';
  import { roomPath } from '../../shell/route.svelte';
  import { Rich, slot, t } from '../../wording';

  let { connection }: { connection: Connection } = $props();
  const { code, token = '' } = $derived(connection);
  const secret = $derived(isPlayers(token) ? makeLink({ type: 'seat', code, token }) : token);
</script>

<p>
  <Rich text={t('hand-over-help', { warning: slot('warning') })}>
    {#snippet warning()}<b>{t('hand-over-warning')}</b>{/snippet}
  </Rich>
</p>
{#await secret then secret}
  <LinkShare link="{sharedOrigin()}{roomPath(code)}#seat={secret}" label={t('personal-link')} />
{:catch error}
  <p class="error" role="alert">{error.message}</p>
{/await}
