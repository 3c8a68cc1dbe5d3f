<script lang="ts">
  import Moon from '~icons/noto/crescent-moon';
  import Star from '~icons/noto/star';
  import Sun from '~icons/noto/sun';
  import type { Symbol as Hidden } from './types.gen';
  import { symbolName } from './words';

  let { symbol }: { symbol: Hidden } = $props();
  const Icon = $derived({ sun: Sun, moon: Moon, star: Star }[symbol]);
</script>

<span role="img" aria-label={symbolName(symbol)}><Icon /></span>
