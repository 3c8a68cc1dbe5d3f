<script lang="ts">
  import { ICONS } from './icons';
  import type { Good } from './types.gen';
  import { goodName } from './words';

  let { good }: { good: Good } = $props();
  const Icon = $derived(ICONS[good]);
</script>

<span class={['good', { bomb: good === 'bomb' }]}>
  <span aria-hidden="true"><Icon /></span>{goodName(good)}
</span>

<style>
  .good {
    display: grid;
    place-items: center;
    width: var(--size, 3.7rem);
    padding-block: 0.3rem 0.15rem;
    border-radius: 8px;
    background: var(--card-face);
    box-shadow: 0 2px 6px #0008;
    color: #2a1a1e;
    font-size: min(0.72rem, var(--size, 3.7rem) * 0.21);
    font-weight: 700;
  }

  .good span {
    display: flex;
    font-size: calc(var(--size, 3.7rem) * 0.46);
  }

  .bomb {
    background: var(--garnet-light);
  }
</style>
