<script lang="ts">
  import { t } from '../../wording';
  import type { Face } from './types.gen';

  /** Without a face, it is still in somebody's hand. */
  let { face }: { face?: Face | null } = $props();
</script>

<span
  class={face ?? 'held'}
  role="img"
  aria-label={face ? t('stick', { face: t('face', { face }) }) : t('stick-hidden')}
>
  {face === 'marked' ? '✕✕✕' : face ? '' : '?'}
</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    width: var(--length, 3.4rem);
    height: calc(var(--length, 3.4rem) * 0.3);
    border-radius: 1rem;
    font-size: calc(var(--length, 3.4rem) * 0.2);
    font-weight: 700;
    letter-spacing: 0.1em;
    line-height: 1;
    white-space: nowrap;
  }

  .blank {
    background: linear-gradient(#fff3d6, #e3c992);
  }

  .marked {
    background: linear-gradient(#b9793a, #7c4518);
    color: #1b0c02;
  }

  .held {
    border: 1px dashed var(--brass-deep);
    color: var(--muted);
  }
</style>
