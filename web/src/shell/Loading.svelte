<script lang="ts">
  import { t } from '../wording';
</script>

<p class="muted centred" role="status">{t('loading')}</p>

<style>
  /* Most loads are over before this would show. */
  p {
    padding: 4rem 0;
    animation: arrive 200ms 400ms backwards;
  }
</style>
