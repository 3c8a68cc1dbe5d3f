<!-- The end of an episode: last words, how the death match went, and what led to it. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { Programme, Scene } from '../api/responses.gen';
  import Flashback from './Flashback.svelte';
  import Highlights from './Highlights.svelte';
  import LastWords from './LastWords.svelte';

  let { connection, scene, programme }: { connection: Connection; scene: Scene; programme: Programme } =
    $props();
  const loser = $derived(programme.eliminated.at(-1));
  const hasPlayed = $derived(programme.playing.some((seat) => seat === programme.you));
</script>

<div class="stack">
  {#if loser !== undefined}
    <LastWords
      {connection}
      name={programme.names[loser]}
      stage={scene.stage}
      isYou={loser === programme.you}
    />
  {/if}
  {#if scene.flashback?.length}<Flashback moments={scene.flashback} />{/if}
  {#if scene.highlights?.length && !hasPlayed}<Highlights
      highlights={scene.highlights}
      seats={scene.seats}
    />{/if}
</div>
