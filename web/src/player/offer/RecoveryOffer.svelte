<!-- Offers a recovery link to a player who has something to lose, and only this browser to keep it. -->
<script lang="ts">
  import { keepsakes } from '../../api/keepsakes';
  import { player } from '../../api/player.svelte';
  import { t } from '../../wording';
  import RecoveryDialog from './RecoveryDialog.svelte';

  /** How long "Not now" lasts, in milliseconds. */
  const PUT_OFF_FOR = 3 * 86_400_000;

  let isPutOff = $state(Date.now() - keepsakes.recoveryPutOff() < PUT_OFF_FOR);
  let isMaking = $state(false);

  function putOff(): void {
    keepsakes.putOffRecovery();
    isPutOff = true;
  }

  async function close(): Promise<void> {
    isMaking = false;
    await player.refresh();
  }
</script>

{#if player.view?.needs_recovery && !isPutOff}
  <aside class="small" aria-label={t('recovery-link')}>
    <p>{t('offer')}</p>
    <div class="row">
      <button class="quiet" onclick={putOff}>{t('not-now')}</button>
      <button onclick={() => (isMaking = true)}>{t('get-link')}</button>
    </div>
  </aside>
{/if}
{#if isMaking}<RecoveryDialog onclose={close} />{/if}

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    align-items: center;
    justify-content: flex-end;
    padding: 0.6rem 0.75rem;
    border: 1px dashed var(--brass-deep);
    border-radius: var(--radius);
  }

  p {
    flex: 1 1 16rem;
  }
</style>
