<!-- A link and a short code, either of which signs one more device in. -->
<script lang="ts">
  import { sharedOrigin } from '../shell/address.svelte';
  import LinkShare from '../shell/LinkShare.svelte';
  import { ME } from '../shell/route.svelte';
  import { t } from '../wording';
  import { makeLink, signInLink } from './links';
</script>

<p>{t('add-device-help')}</p>
{#await makeLink({ type: 'device' }) then code}
  <LinkShare link={signInLink(code)} label={t('device-link')} />
  <p class="centred">
    <span class="muted small">{t('or-type-code', { address: sharedOrigin() + ME })}</span><br />
    <output aria-label={t('device-code')}>{code.slice(0, 5)}-{code.slice(5)}</output>
  </p>
  <p class="muted small">{t('code-warning')}</p>
{:catch error}
  <p class="error" role="alert">{error.message}</p>
{/await}

<style>
  output {
    color: var(--brass);
    font:
      700 1.6rem ui-monospace,
      monospace;
    letter-spacing: 0.12em;
  }
</style>
