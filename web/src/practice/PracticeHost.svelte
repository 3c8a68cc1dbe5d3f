<!-- Shows a practice round over a room, and closes it as soon as the room needs the player. -->
<script lang="ts">
  import { keepsakes } from '../api/keepsakes';
  import type { RoomView } from '../api/responses.gen';
  import Lazy from '../shell/Lazy.svelte';
  import { opened } from './opened.svelte';

  let { room }: { room: RoomView } = $props();
  const { scene } = $derived(room);
  const close = (): void => (opened.game = undefined);

  const isAwaited = $derived(!!scene?.awaited.some((seat) => seat === scene.you));
  /** Changes when a match or its first clock starts, when a briefing ends, and with each move that is asked of the player. */
  const occasion = $derived(
    [room.status, room.reading.length > 0, scene?.stage, scene?.game, isAwaited && scene?.prompt?.id].join(),
  );

  $effect(() => (occasion ? close : undefined));

  // A season's match has no summary to dismiss, so having a seat in it is what makes its game known.
  $effect(() => {
    if (scene?.prompt && scene.game === scene.programme?.game) keepsakes.learnGame(scene.game);
  });
</script>

{#if opened.game}
  <div>
    <Lazy load={() => import('./Practice.svelte')} props={{ game: opened.game, onclose: close }} />
  </div>
{/if}

<style>
  /* Until the round has loaded, its stand-in lies over the room and does not lengthen the page. */
  div {
    position: fixed;
    inset: auto 0 0;
  }
</style>
