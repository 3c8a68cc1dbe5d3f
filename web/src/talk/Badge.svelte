<!-- A count of what is waiting. -->
<script lang="ts">
  import { t } from '../wording';

  /** `what` is a worded label for the things counted, if they are not unread lines. */
  let { amount, what, isMention = false }: { amount: number; what?: string; isMention?: boolean } = $props();
</script>

{#if amount}
  <span
    class={['badge', { urgent: isMention || what }]}
    role="img"
    aria-label={what
      ? t('badge', { amount, what })
      : isMention
        ? t('unread-with-mention', { amount })
        : t('unread', { amount })}
  >
    {what ? t('badge', { amount, what }) : isMention ? t('mentioned') : t('unread-in-brief', { amount })}
  </span>
{/if}

<style>
  span {
    flex: none;
    padding-inline: 0.35rem;
    border-radius: 1rem;
    background: var(--garnet);
    color: var(--ink);
    font-size: 0.68rem;
    line-height: 1.1rem;
    white-space: nowrap;
  }

  .urgent {
    background: var(--brass);
    color: var(--night);
  }
</style>
