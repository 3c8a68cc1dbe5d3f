<!-- Where a match has got to: its rounds by number, or its stages by name. -->
<script lang="ts">
  import { t } from '../wording';

  let { stages, at, label }: { stages: number | string[]; at: number; label?: string } = $props();
  const names = $derived(
    Array.isArray(stages) ? stages : Array.from({ length: stages }, (_, round) => String(round + 1)),
  );
</script>

<ol class="plain-list" aria-label={Array.isArray(stages) ? t('stages') : (label ?? t('rounds'))}>
  {#if !Array.isArray(stages)}<li class="label title" aria-hidden="true">{label ?? t('round')}</li>{/if}
  {#each names as name, stage (stage)}
    <li class={['stage', { past: stage < at }]} aria-current={stage === at ? 'step' : undefined}>{name}</li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 3px;
    align-items: end;
  }

  .title {
    padding-right: 0.3rem;
    white-space: nowrap;
  }

  .stage {
    flex: 1 1 auto;
    border-bottom: 3px solid var(--line);
    color: var(--muted);
    font-size: 0.75rem;
    text-align: center;
    white-space: nowrap;
  }

  .past {
    border-color: var(--brass-deep);
  }

  [aria-current] {
    border-color: var(--brass);
    color: var(--brass);
    font-weight: 700;
  }
</style>
