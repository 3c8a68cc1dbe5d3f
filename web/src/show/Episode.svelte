<!-- The staging of a season on a player's own screen. It goes around the result and the board, which it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Connection } from '../api/connection.svelte';
  import type { Programme, RoomView, Scene } from '../api/responses.gen';
  import type { Rooms } from '../talk/rooms.svelte';
  import Aftermath from './Aftermath.svelte';
  import { announcement } from './announcement';
  import { latestCeremony } from './ceremony';
  import Dealer from './Dealer.svelte';
  import Decisions from './Decisions.svelte';
  import Introductions from './Introductions.svelte';
  import { isEndOfEpisode, isOpeningNight, othersIn } from './occasions';
  import Naming from './Naming.svelte';
  import Wrongs from './Wrongs.svelte';

  interface Props {
    connection: Connection;
    rooms: Rooms;
    room: RoomView;
    scene: Scene;
    programme: Programme;
    /** The name of the game that is on or about to be. */
    game: string;
    result: Snippet;
    board: Snippet;
  }

  let { connection, rooms, room, scene, programme, game, result, board }: Props = $props();
  let isIntroduced = $state(false);
  const reveal = $derived(connection.reveals.at(0));
  const ceremony = $derived(latestCeremony(connection.events, programme));
  const onShow = $derived(ceremony?.decisions.find(({ n }) => n === reveal?.n));
  const isChoosing = $derived(scene.awaited.some((seat) => seat === scene.you));
  const line = $derived(reveal || isChoosing ? undefined : announcement(scene, programme, game));
  const wrongs = $derived(scene.deals?.wrongs.filter(({ episode }) => episode === programme.episode) ?? []);
  /** The token's button must not be pushed out of sight. */
  const hasToken = $derived(!!scene.prompt?.moves.some(({ usage }) => usage === 'token SEAT'));
  const isBriefing = $derived(programme.is_interval && !scene.verdict);
</script>

{#snippet decisions()}
  {#if ceremony?.decisions.length && !reveal}<Decisions {connection} {ceremony} me={rooms.me} />{/if}
{/snippet}

{#if isOpeningNight(scene, programme) && !isIntroduced && !room.reading.length}
  <Introductions people={othersIn(room, programme)} ondone={() => (isIntroduced = true)} />
{:else if line}
  <Dealer {line} />
{/if}
{#if isBriefing && !hasToken}{@render decisions()}{/if}
{@render result()}
{#if !reveal && isEndOfEpisode(scene, programme)}
  <Aftermath {connection} {scene} {programme} />
{:else if !reveal && scene.verdict && programme.act === 'main-match' && wrongs.length}
  <Wrongs {rooms} {wrongs} />
{/if}
{#if onShow}<Naming decision={onShow} me={rooms.me} />{:else}{@render board()}{/if}
{#if programme.act === 'ceremony' || hasToken}{@render decisions()}{/if}
