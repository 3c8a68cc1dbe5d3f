<!-- The moments that decided an episode, on a strip of film. -->
<script lang="ts">
  import type { StoryMoment } from '../api/responses.gen';
  import { t } from '../wording';
  import Moments from './Moments.svelte';

  let { moments }: { moments: StoryMoment[] } = $props();
</script>

<section class="stack" aria-label={t('flashback')}>
  <h2>{t('flashback')}</h2>
  <Moments {moments} beat={1200} />
</section>

<style>
  section {
    --holes: repeating-linear-gradient(#0000 0 0.45em, #5b4a30 0.45em 0.9em);
    padding: 0.8em 1.5em;
    border-radius: 6px;
    background:
      var(--holes) 0.35em 0 / 0.45em 100% no-repeat,
      var(--holes) right 0.35em top / 0.45em 100% no-repeat,
      #1c1610;
  }

  h2 {
    color: var(--brass);
    font-size: 1.1em;
  }
</style>
