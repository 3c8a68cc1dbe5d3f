<!-- What a player needs now and then: links, and resigning. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { RoomView, Ticket } from '../api/responses.gen';
  import { Act, Table } from '../kit';
  import Dialog from '../kit/Dialog.svelte';
  import { isSeries, PICKER } from '../season/programme';
  import { sharedOrigin } from '../shell/address.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import LinkShare from '../shell/LinkShare.svelte';
  import { roomPath, stagePath } from '../shell/route.svelte';
  import { workingSeats } from '../shell/workingSeats';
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
  const TITLES = {
    share: 'Share this room',
    move: 'Move to another device',
    records: 'Records',
    alerts: 'Alerts',
    resign: 'Resign?',
  };
  let page = $state<keyof typeof TITLES>();

  const link = $derived(sharedOrigin() + roomPath(connection.code));
  const table = $derived(room.scene && new Table({ scene: room.scene, events: [], send: connection.move }));
  const consequence = $derived.by(() => {
    const programme = room.scene?.programme;
    if (!programme) return 'leave the match and lose it';
    if (!isSeries(programme)) return 'quit the whole season';
    return programme.is_interval || programme.game === PICKER ? 'concede the whole series' : 'lose this game';
  });
</script>

<Dialog title={page ? TITLES[page] : `Room ${connection.code}`} {onclose}>
  {#if page === 'share'}
    <p>Anyone with this link can watch, or take a free seat before the start.</p>
    <LinkShare {link} label="Room link" />
  {:else if page === 'move'}
    <p>Open this on your other device. <b>Keep it to yourself:</b> whoever opens it takes your seat.</p>
    <LinkShare link="{link}#seat={connection.token}" label="Personal link" />
  {:else if page === 'alerts'}
    <Lazy load={() => import('../alerts/Alerts.svelte')} props={{ connection, room }} />
  {:else if page === 'records'}
    <Records code={connection.code} />
  {:else if page === 'resign' && table}
    <p>
      You will {consequence}. This cannot be undone.
    </p>
    <div class="actions">
      <button onclick={onclose}>Keep playing</button>
      <Act {table} verb="resign" primary onsent={onclose}>Yes, resign</Act>
    </div>
  {:else}
    <button onclick={() => (page = 'share')}>{TITLES.share}</button>
    {#if connection.token}<button onclick={() => (page = 'move')}>{TITLES.move}</button>{/if}
    <!-- While the server cannot be reached, there is no switching. -->
    {#await workingSeats(connection.code, connection.token).catch(() => []) then others}
      {#each others as seat (seat.token)}
        <button onclick={() => onswitch(seat)}>Switch to {seat.name}</button>
      {/each}
    {/await}
    <a class="button" href={stagePath(connection.code)} target="_blank">The stage, for a television</a>
    {#if connection.token}<button onclick={() => (page = 'alerts')}>{TITLES.alerts}</button>{/if}
    {#if room.scene}<button onclick={() => (page = 'records')}>{TITLES.records}</button>{/if}
    {#if table?.can('resign')}<button onclick={() => (page = 'resign')}>Resign</button>{/if}
    <Fairness {commitment} seed={room.seed} />
  {/if}
</Dialog>
