<!-- One tile. Each colour also has a mark of its own, so that the game can be played without seeing colour. -->
<script lang="ts">
  import { Tile } from '../../kit';
  import { t } from '../../wording';
  import type * as types from './types.gen';

  let { tile, place }: { tile: types.Tile; place: number } = $props();
  const OUTLINES: Record<types.Shape, string> = {
    circle: 'M50 19a33 33 0 1 0 .01 0z',
    triangle: 'M50 15 87 81H13z',
    square: 'M22 24h56v56H22z',
  };
</script>

<Tile
  tone={tile.ground}
  label={t('tile', { place, colour: tile.colour, shape: tile.shape, ground: tile.ground })}
>
  <svg viewBox="0 0 100 100" class={tile.colour}>
    <path d={OUTLINES[tile.shape]} />
    <text class="initial" x="50" y={tile.shape === 'triangle' ? 68 : 59}>
      {t('initial', { colour: tile.colour })}
    </text>
    <text class="place" x="12" y="20">{place}</text>
  </svg>
</Tile>

<style>
  svg {
    width: 100%;
    font-family: var(--text);
    text-anchor: middle;
  }

  path {
    stroke: #000a;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .red path {
    fill: #d5202f;
  }

  .yellow path {
    fill: #ffd21f;
  }

  .blue path {
    fill: #1f66e5;
  }

  .initial {
    fill: #fff;
    font-size: 19px;
  }

  .yellow .initial {
    fill: #3d3000;
  }

  .place {
    fill: currentcolor;
    font-size: 17px;
  }
</style>
