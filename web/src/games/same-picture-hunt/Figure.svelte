<script lang="ts">
  import anchor from '~icons/game-icons/anchor';
  import butterfly from '~icons/game-icons/butterfly';
  import castle from '~icons/game-icons/castle';
  import crown from '~icons/game-icons/crown';
  import feather from '~icons/game-icons/feather';
  import hourglass from '~icons/game-icons/hourglass';
  import key from '~icons/game-icons/key';
  import bulb from '~icons/game-icons/light-bulb';
  import moon from '~icons/game-icons/moon';
  import leaf from '~icons/game-icons/oak-leaf';
  import bell from '~icons/game-icons/ringing-bell';
  import rocket from '~icons/game-icons/rocket';
  import apple from '~icons/game-icons/shiny-apple';
  import sun from '~icons/game-icons/sun';
  import fish from '~icons/game-icons/tropical-fish';
  import umbrella from '~icons/game-icons/umbrella';
  import { Tile } from '../../kit';
  import { oklch } from '../../kit/colour';
  import { t } from '../../wording';
  import type { Symbol as Name } from './types.gen';

  let { symbol }: { symbol: Name } = $props();
  const ICONS = {
    anchor,
    apple,
    bell,
    bulb,
    butterfly,
    castle,
    crown,
    feather,
    fish,
    hourglass,
    key,
    leaf,
    moon,
    rocket,
    sun,
    umbrella,
  };
  const Icon = $derived(ICONS[symbol]);
  const hue = $derived(Object.keys(ICONS).indexOf(symbol) * 157.5 + 230);
</script>

<Tile tone="white" label={t('symbol', { symbol })}>
  <span style:color={oklch(0.42, 0.15, hue)}><Icon /></span>
</Tile>

<style>
  span {
    display: flex;
    font-size: 1.4em;
  }
</style>
