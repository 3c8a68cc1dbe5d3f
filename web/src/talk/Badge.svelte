<!-- A count of what is waiting. -->
<script lang="ts">
  let {
    amount,
    what = 'unread',
    isMention = false,
  }: { amount: number; what?: string; isMention?: boolean } = $props();
</script>

{#if amount}
  <span
    class={{ isMention }}
    role="img"
    aria-label="{amount} {what}{isMention ? ', and you are mentioned' : ''}"
  >
    {isMention ? '@' : ''}{amount}
  </span>
{/if}

<style>
  span {
    min-width: 1.25rem;
    padding-inline: 0.3rem;
    border-radius: 1rem;
    background: var(--garnet);
    color: var(--ink);
    font-size: 0.75rem;
    line-height: 1.25rem;
  }

  .isMention {
    background: var(--brass);
    color: var(--night);
  }
</style>
