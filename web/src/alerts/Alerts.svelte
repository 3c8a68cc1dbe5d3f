<!-- How to be told what happens while you are not looking. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { AlertChange } from '../api/requests.gen';
  import type { RoomView } from '../api/responses.gen';
  import Line from '../host/Line.svelte';
  import { chime } from '../shell/chime';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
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

  function setSound(isOn: boolean): void {
    keepsakes.keepSound(isOn);
    if (isOn) chime('next');
  }
</script>

{#if room.you !== null}
  <label class="row">
    <input
      type="checkbox"
      checked={keepsakes.wantsSound()}
      onchange={({ currentTarget }) => setSound(currentTarget.checked)}
    />
    A sound when it is my move
  </label>
  <button disabled={task.busy || !!obstacle()} onclick={() => change(togglePush)}>
    {isPushed ? 'Stop notifying this device' : 'Notify this device'}
  </button>
  <p class="small muted">
    {obstacle() ?? 'When you are wanted and the page is closed or hidden, and before a long clock runs out.'}
  </p>
{/if}
{#if owns || has_webhook}<h3>Discord</h3>{/if}
{#if owns && has_webhook}
  <button onclick={() => change(() => ({ type: 'webhook', url: null }))}>Stop posting to Discord</button>
{:else if owns}
  <Line
    label="Webhook URL"
    action="Connect"
    onsend={(url) => change(() => ({ type: 'webhook', url: url.trim() }))}
  />
  <p class="small muted">
    Results and a host's announcements are posted there. Find it in the channel's settings, under
    Integrations. In a forum, the room gets a thread of its own.
  </p>
{/if}
{#if has_webhook && room.you !== null}
  {#if mention}
    <button onclick={() => change(() => ({ type: 'mention', user: null }))}>Stop mentioning me</button>
  {:else}
    <Line
      label="Your Discord user ID"
      action="Mention me"
      onsend={(user) => change(() => ({ type: 'mention', user: user.trim() }))}
    />
    <p class="small muted">
      Only before a long clock runs out on you. With Developer Mode on, your profile has Copy User ID.
    </p>
  {/if}
{/if}
<Mishap {task} />
