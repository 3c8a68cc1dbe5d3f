<script lang="ts">
  import { count } from './words';

  let { amount }: { amount: number } = $props();
</script>

<span role="img" aria-label={count(amount, 'garnet')}><img src="/garnet.svg" alt="" />{amount}</span>

<style>
  span {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    color: var(--ink);
    font-weight: 600;
  }

  img {
    width: 1.05em;
  }
</style>
