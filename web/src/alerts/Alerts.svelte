<!-- How to be told what happens while you are not looking. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { api } from '../api/http';
  import type { AlertChange } from '../api/requests.gen';
  import type { RoomView } from '../api/responses.gen';
  import Line from '../host/Line.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { preference } from '../sound/speaker.svelte';
  import { t } from '../wording';
  import { currentEndpoint, obstacle, stopRenewing, subscribe } from './push';

  let { connection, room }: { connection: Connection; room: RoomView } = $props();
  const { devices, mention, has_webhook } = $derived(room.alerts);
  const owns = $derived(!!room.console || room.people[room.you ?? -1]?.is_owner);
  const task = new Task();
  let endpoint = $state('');
  const isPushed = $derived(devices.includes(endpoint));

  // The service worker can renew the subscription while this is open, which changes the devices.
  $effect(() => {
    if (!devices.length) return;
    // A browser that cannot say has no subscription.
    currentEndpoint().then(
      (found) => (endpoint = found ?? ''),
      () => undefined,
    );
  });

  async function change(make: () => AlertChange | Promise<AlertChange>): Promise<boolean> {
    await task.run(
      async () => void (await api.alerts(connection.code, connection.token ?? '', await make())),
    );
    return !task.error;
  }

  async function togglePush(): Promise<AlertChange> {
    if (isPushed) {
      await stopRenewing(connection.code);
      return { type: 'unsubscribe', endpoint };
    }
    const device = await subscribe();
    endpoint = device.endpoint;
    return { type: 'subscribe', device };
  }
</script>

{#if room.you !== null}
  <label class="row">
    <input type="checkbox" bind:checked={preference.turns} />
    {t('sound')}
  </label>
  <button disabled={task.busy || !!obstacle()} onclick={() => change(togglePush)}>
    {isPushed ? t('stop-notifying') : t('notify')}
  </button>
  <p class="small muted">
    {obstacle() ?? t('notify-note')}
  </p>
{/if}
{#if owns || has_webhook}<h3>{t('discord')}</h3>{/if}
{#if owns && has_webhook}
  <button onclick={() => change(() => ({ type: 'webhook', url: null }))}>{t('stop-posting')}</button>
{:else if owns}
  <Line
    label={t('webhook')}
    action={t('connect')}
    onsend={(url) => change(() => ({ type: 'webhook', url: url.trim() }))}
  />
  <p class="small muted">
    {t('webhook-note')}
  </p>
{/if}
{#if has_webhook && room.you !== null}
  {#if mention}
    <button onclick={() => change(() => ({ type: 'mention', user: null }))}>{t('stop-mentioning')}</button>
  {:else}
    <Line
      label={t('user-id')}
      action={t('mention')}
      onsend={(user) => change(() => ({ type: 'mention', user: user.trim() }))}
    />
    <p class="small muted">
      {t('mention-note')}
    </p>
  {/if}
{/if}
<Mishap {task} />
