<script lang="ts">
  import { t } from '../wording';

  let { amount }: { amount: number } = $props();
</script>

<span role="img" aria-label={t('garnets', { amount })}><img src="/garnet.svg" alt="" />{amount}</span>

<style>
  span {
    color: var(--ink);
    font-weight: 600;
  }

  img {
    width: 1.05em;
    margin-right: 0.2em;
    vertical-align: -0.15em;
  }
</style>
