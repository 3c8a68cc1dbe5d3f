<!-- The devices that are signed in as the player. -->
<script lang="ts">
  import type { PlayerDevice } from '../api/responses.gen';
  import { t } from '../wording';
  import { dateAndTime, shortDate } from './dates';
  import { deviceName } from './deviceName';

  let { devices, onsignout }: { devices: PlayerDevice[]; onsignout: (device: PlayerDevice) => void } =
    $props();
</script>

<ul class="plain-list" aria-label={t('devices')}>
  {#each devices as device (device.id)}
    <li>
      <span>
        {deviceName(device)}<br />
        <span class="muted small">
          {t('added', { date: dateAndTime(device.added) })}<br />
          {device.is_current ? t('this-device') : t('last-seen', { date: shortDate(device.seen) })}
        </span>
      </span>
      <button class="quiet" onclick={() => onsignout(device)}>{t('sign-out')}</button>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.3rem;
    border-bottom: 1px solid var(--line);
  }

  button {
    flex: none;
    padding-right: 0;
  }
</style>
