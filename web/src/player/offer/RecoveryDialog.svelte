<!-- Makes a recovery link, and helps to put it somewhere safe. The server cannot show it again. -->
<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import LinkShare from '../../shell/LinkShare.svelte';
  import { save } from '../../shell/save';
  import { t } from '../../wording';
  import { makeLink, signInLink } from '../links';

  let { onclose }: { onclose: () => void } = $props();

  function saveFile(link: string): void {
    save('garnet-recovery.txt', new Blob([`${t('recovery-file')}\n${link}\n`], { type: 'text/plain' }));
  }
</script>

<Dialog title={t('recovery-title')} {onclose}>
  <p>{t('recovery-help')}</p>
  {#await makeLink({ type: 'recovery' }) then secret}
    <LinkShare link={signInLink(secret)} label={t('recovery-link')} />
    <button onclick={() => saveFile(signInLink(secret))}>{t('save-file')}</button>
    <p class="muted small">{t('recovery-warning')}</p>
  {:catch error}
    <p class="error" role="alert">{error.message}</p>
  {/await}
</Dialog>
