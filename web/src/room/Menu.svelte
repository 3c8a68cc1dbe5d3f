<!-- What a player needs now and then: links, and resigning. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { isPlayers } from '../api/heldSeats';
  import { player } from '../api/player.svelte';
  import type { RoomView, Ticket } from '../api/responses.gen';
  import { Act, Table } from '../kit';
  import Dialog from '../kit/Dialog.svelte';
  import { isSeries, PICKER } from '../season/programme';
  import { sharedOrigin } from '../shell/address.svelte';
  import LanguageSwitch from '../shell/LanguageSwitch.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import LinkShare from '../shell/LinkShare.svelte';
  import { roomPath, stagePath } from '../shell/route.svelte';
  import { workingSeats } from '../shell/workingSeats';
  import { preference } from '../sound/speaker.svelte';
  import { t } from '../wording';
  import Fairness from './Fairness.svelte';
  import Records from './Records.svelte';

  interface Props {
    connection: Connection;
    room: RoomView;
    commitment: string;
    onswitch: (ticket: Ticket) => void;
    onclose: () => void;
  }

  let { connection, room, commitment, onswitch, onclose }: Props = $props();
  const titles = $derived({
    share: t('share'),
    device: t('add-device'),
    move: t('move'),
    people: t('people'),
    records: t('records'),
    alerts: t('alerts'),
    portrait: t('portrait'),
    resign: t('resign-title'),
  });
  let page = $state<keyof typeof titles>();

  const link = $derived(sharedOrigin() + roomPath(connection.code));
  const table = $derived(room.scene && new Table({ scene: room.scene, events: [], send: connection.move }));
  const consequence = $derived.by(() => {
    const programme = room.scene?.programme;
    if (!programme) return t('resign-match');
    if (!isSeries(programme)) return t('resign-season');
    return programme.is_interval || programme.game === PICKER ? t('resign-series') : t('resign-game');
  });
</script>

<Dialog title={page ? titles[page] : t('room', { code: connection.code })} {onclose}>
  {#if page === 'share'}
    <p>{t('share-help')}</p>
    <LinkShare {link} label={t('room-link')} />
  {:else if page === 'device'}
    <Lazy load={() => import('../player/AddDevice.svelte')} props={{}} />
  {:else if page === 'move'}
    <Lazy load={() => import('./link/HandOver.svelte')} props={{ connection }} />
  {:else if page === 'people'}
    <Lazy load={() => import('./people/People.svelte')} props={{ connection, room }} />
  {:else if page === 'alerts'}
    <Lazy load={() => import('../alerts/Alerts.svelte')} props={{ connection, room }} />
  {:else if page === 'portrait'}
    <Lazy load={() => import('../cast/PortraitPicker.svelte')} props={{ connection, room }} />
  {:else if page === 'records'}
    <Records code={connection.code} />
  {:else if page === 'resign' && table}
    <p>
      {consequence}
      {#if room.is_rated}{t('resign-rated')}{/if}
      {t('cannot-be-undone')}
    </p>
    <div class="actions">
      <button onclick={onclose}>{t('keep-playing')}</button>
      <Act {table} verb="resign" primary onsent={onclose}>{t('resign-confirm')}</Act>
    </div>
  {:else}
    {#if connection.token && player.view?.needs_recovery && room.status === 'playing' && room.scene?.programme}
      <Lazy load={() => import('../player/offer/RecoveryOffer.svelte')} props={{}} />
    {/if}
    <div class="pages">
      <button onclick={() => (page = 'share')}>{titles.share}</button>
      {#if connection.token && isPlayers(connection.token)}
        <button onclick={() => (page = 'device')}>{titles.device}</button>
      {/if}
      {#if connection.token}<button onclick={() => (page = 'move')}>{titles.move}</button>{/if}
      <!-- While the server cannot be reached, there is no switching. -->
      {#await workingSeats(connection.code, connection.token).catch(() => []) then others}
        {#each others as seat (seat.token)}
          <button onclick={() => onswitch(seat)}>{t('switch-to', { name: seat.name })}</button>
        {/each}
      {/await}
      <a class="button" href={stagePath(connection.code)} target="_blank">{t('stage-link')}</a>
      {#if connection.token}<button onclick={() => (page = 'alerts')}>{titles.alerts}</button>{/if}
      {#if room.you !== null}<button onclick={() => (page = 'portrait')}>{titles.portrait}</button>{/if}
      {#if room.you !== null && room.people.filter(({ bot }) => !bot).length > 1}
        <button onclick={() => (page = 'people')}>{titles.people}</button>
      {/if}
      {#if room.scene}<button onclick={() => (page = 'records')}>{titles.records}</button>{/if}
      {#if table?.can('resign')}<button onclick={() => (page = 'resign')}>{t('resign')}</button>{/if}
    </div>
    <label class="button"><input type="checkbox" bind:checked={preference.music} />{t('music')}</label>
    <LanguageSwitch />
    <Fairness {commitment} seed={room.seed} />
  {/if}
</Dialog>

<style>
  .pages {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .pages > * {
    padding-inline: 0.4rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
