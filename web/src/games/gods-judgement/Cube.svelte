<!-- Somebody else's die, of which only the make is known. Set --size for its width. -->
<script lang="ts">
  import { t } from '../../wording';
  import { PAINTS } from './makes';
  import type { Make } from './types.gen';
  import { makeInitial, makeName } from './words';

  let { make }: { make: Make } = $props();
</script>

<span
  class="arrives"
  style:background={PAINTS[make]}
  role="img"
  aria-label={t('die-of-make', { make: makeName(make) })}
>
  {makeInitial(make)}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: calc(var(--size) * 1.15);
    aspect-ratio: 1;
    border-radius: 22%;
    box-shadow: inset -0.12em -0.12em 0 #0004;
    color: var(--night);
    font-size: calc(var(--size) * 0.72);
    font-weight: 800;
    line-height: 1;
  }
</style>
