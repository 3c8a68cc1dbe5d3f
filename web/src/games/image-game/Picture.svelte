<script lang="ts">
  import urls from 'virtual:pictures';
  import { t } from '../../wording';

  let { picture }: { picture: number } = $props();
</script>

<img src={urls[picture - 1]} alt={t('picture', { picture })} width="200" height="280" />

<style>
  img {
    display: block;
    width: 100%;
    height: auto;
    border: 2px solid var(--ivory);
    border-radius: 8px;
    box-shadow: 0 2px 6px #0008;
  }
</style>
