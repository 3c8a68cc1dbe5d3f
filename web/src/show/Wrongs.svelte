<!-- In a Main Match's recap, the promises that were broken to the player and the lies that they were told. -->
<script lang="ts">
  import type { StoryMoment } from '../api/responses.gen';
  import type { Rooms } from '../talk/rooms.svelte';
  import { t } from '../wording';
  import Moments from './Moments.svelte';

  let { rooms, wrongs }: { rooms: Rooms; wrongs: StoryMoment[] } = $props();
</script>

<section class="panel stack" aria-label={t('wrongs')}>
  <h2>{t('wrongs')}</h2>
  <Moments moments={wrongs}>
    {#snippet children({ by })}
      <button class="chip" onclick={() => rooms.show(rooms.keyWith(by))}>{t('talk-to', { name: by })}</button>
    {/snippet}
  </Moments>
</section>

<style>
  h2 {
    color: var(--garnet-light);
    font-size: 1.1rem;
  }
</style>
