<!-- A coloured block, with its initial for those who cannot tell by colour. Set --size for its width. -->
<script lang="ts">
  import { t } from '../../wording';
  import type { Colour } from './types.gen';

  let { colour, missing = false }: { colour: Colour; missing?: boolean } = $props();
  const name = $derived(t('colour', { colour }));
</script>

<span class={[colour, { missing }]} role="img" aria-label={missing ? t('missing', { colour: name }) : name}>
  {t('initial', { colour })}
</span>

<style>
  span {
    --side: var(--size, 1.4rem);
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--side);
    height: var(--side);
    border-radius: 15%;
    background: var(--paint);
    box-shadow:
      inset -0.12em -0.12em 0 #0005,
      inset 0.08em 0.08em 0 #fff6;
    color: var(--night);
    font-size: calc(var(--side) * 0.55);
    font-weight: 800;
  }

  .missing {
    border: 2px dashed var(--paint);
    background: none;
    box-shadow: none;
    color: var(--paint);
  }

  .red {
    --paint: var(--red);
  }
  .blue {
    --paint: var(--blue);
  }
  .green {
    --paint: var(--green);
  }
  .yellow {
    --paint: var(--yellow);
  }
  .white {
    --paint: var(--ivory);
  }
</style>
