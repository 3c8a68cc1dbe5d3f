<!-- A count of what is waiting. -->
<script lang="ts">
  import { t } from '../wording';

  /** `what` is a worded label for the things counted, if they are not unread lines. */
  let { amount, what, isMention = false }: { amount: number; what?: string; isMention?: boolean } = $props();
</script>

{#if amount}
  <span
    class={{ urgent: isMention || what }}
    role="img"
    aria-label={what
      ? t('badge', { amount, what })
      : isMention
        ? t('unread-with-mention', { amount })
        : t('unread', { amount })}
  >
    {isMention ? '@' : what ? '!' : ''}{amount}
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
    text-align: center;
  }

  .urgent {
    background: var(--brass);
    color: var(--night);
  }
</style>
