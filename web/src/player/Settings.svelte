<!-- Who can reach the player, who can see them, and their data. -->
<script lang="ts">
  import { player } from '../api/player.svelte';
  import { call, send } from '../api/request';
  import type { PlayerChange } from '../api/requests.gen';
  import type { PlayerDevice, PlayerSettings } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { sharedOrigin } from '../shell/address.svelte';
  import LinkShare from '../shell/LinkShare.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { careerPath } from '../shell/route.svelte';
  import { save } from '../shell/save';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';
  import AddDevice from './AddDevice.svelte';
  import { dateAndTime } from './dates';
  import { deviceName } from './deviceName';
  import Devices from './Devices.svelte';
  import RecoveryDialog from './offer/RecoveryDialog.svelte';
  import { leave } from './session';
  import SignIn from './SignIn.svelte';

  let settings = $state.raw<PlayerSettings>();
  let dialog = $state<'device' | 'code' | 'replace-recovery' | 'recovery' | 'delete'>();
  let signingOut = $state.raw<PlayerDevice>();
  const isOnlyWayIn = $derived(settings?.devices.length === 1 && !settings.has_recovery_link);
  const task = new Task();

  async function load(): Promise<void> {
    settings = await call('/me/settings');
  }
  void task.run(load);

  /** `then` follows the change. By default, the settings are fetched again. */
  const change = (change: PlayerChange, then = load): Promise<void> =>
    task.run(async () => {
      await player.change(change);
      await then();
      signingOut = undefined;
    });

  function close(): void {
    dialog = undefined;
    signingOut = undefined;
    void task.run(load);
  }

  function signOutWarning(device: PlayerDevice): string {
    if (isOnlyWayIn) return t('sign-out-for-good');
    const warning = t('sign-out-warning', { device: deviceName(device), date: dateAndTime(device.added) });
    return device.made_recovery && !device.is_current ? `${warning} ${t('recovery-ends')}` : warning;
  }

  const download = (): Promise<void> =>
    task.run(async () => save('garnet-player.json', await (await send('/me/data', { isSlow: true })).blob()));
</script>

{#snippet question(title: string, warning: string, action: string, onconfirm: () => void)}
  <Dialog {title} onclose={close}>
    <p>{warning}</p>
    <Mishap {task} />
    <div class="actions">
      <button onclick={close}>{t('cancel')}</button>
      <button class="primary" disabled={task.busy} onclick={onconfirm}>{action}</button>
    </div>
  </Dialog>
{/snippet}

{#if settings}
  {const { devices, has_recovery_link, shared_as, blocked } = $derived(settings)}
  <div class="halves">
    <section class="panel stack">
      <h2>{t('devices')}</h2>
      <Devices {devices} onsignout={(device) => (signingOut = device)} />
      <div class="actions">
        <button onclick={() => (dialog = 'device')}>{t('add-device')}</button>
        <button onclick={() => (dialog = 'code')}>{t('enter-code')}</button>
      </div>
      <p class="muted small">{has_recovery_link ? t('has-recovery') : t('has-no-recovery')}</p>
      <button onclick={() => (dialog = has_recovery_link ? 'replace-recovery' : 'recovery')}>
        {has_recovery_link ? t('replace-recovery') : t('get-recovery')}
      </button>
    </section>

    <section class="panel stack">
      <h2 id="privacy">{t('privacy')}</h2>
      <label class="tick">
        <input type="checkbox" bind:checked={() => !!shared_as, (on) => change({ type: 'share', on })} />
        <span>{t('share')}<br /><span class="muted small">{t('share-help')}</span></span>
      </label>
      {#if shared_as}<LinkShare link={sharedOrigin() + careerPath(shared_as)} label={t('career-link')} />{/if}
      {#if blocked.length}
        <h3 class="label">{t('blocked')}</h3>
        <div class="row">
          {#each blocked as { id, name } (id)}
            <button onclick={() => change({ type: 'unblock', id })}>{t('unblock', { name })}</button>
          {/each}
        </div>
      {/if}
      <h3 class="label">{t('data')}</h3>
      <div class="actions">
        <button disabled={task.busy} onclick={download}>{t('download')}</button>
        <button class="error" onclick={() => (dialog = 'delete')}>{t('delete')}</button>
      </div>
    </section>
  </div>
{/if}
{#if !dialog && !signingOut}<Mishap {task} />{/if}

{#if signingOut}
  {const { id, is_current } = $derived(signingOut)}
  {@render question(
    is_current ? t('sign-out-this') : t('sign-out-other'),
    signOutWarning(signingOut),
    t('confirm-sign-out'),
    () => change({ type: 'sign-out', device: id }, is_current ? () => leave('signed-out') : load),
  )}
{:else if dialog === 'delete'}
  {@render question(t('delete-title'), t('delete-warning'), t('confirm-delete'), () =>
    change({ type: 'delete' }, () => leave('deleted')),
  )}
{:else if dialog === 'replace-recovery'}
  {@render question(
    t('replace-recovery'),
    t('replace-warning'),
    t('confirm-replace'),
    () => (dialog = 'recovery'),
  )}
{:else if dialog === 'recovery'}
  <RecoveryDialog onclose={close} />
{:else if dialog === 'device'}
  <Dialog title={t('add-device')} onclose={close}><AddDevice /></Dialog>
{:else if dialog === 'code'}
  <Dialog title={t('enter-code')} onclose={close}><SignIn /></Dialog>
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1.25rem;
  }

  h3 {
    font-family: inherit;
  }
</style>
