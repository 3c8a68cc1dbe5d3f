<!-- In place of a part that failed. After an upgrade, the server no longer has the files that an open page asks for. -->
<script lang="ts">
  import { t } from '../wording';
</script>

<div class="panel row narrow" role="alert">
  <p>{t('unloaded')}</p>
  <button onclick={() => location.reload()}>{t('reload')}</button>
</div>

<style>
  div {
    justify-content: space-between;
  }
</style>
