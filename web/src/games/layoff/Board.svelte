<script lang="ts">
  import auditor from '~icons/noto/abacus';
  import bride from '~icons/noto/bouquet';
  import manager from '~icons/noto/briefcase';
  import Hr from '~icons/noto/card-index-dividers';
  import Sales from '~icons/noto/chart-increasing';
  import deputy from '~icons/noto/clipboard';
  import president from '~icons/noto/crown';
  import Production from '~icons/noto/factory';
  import intern from '~icons/noto/hot-beverage';
  import guard from '~icons/noto/key';
  import heir from '~icons/noto/money-bag';
  import director from '~icons/noto/necktie';
  import clerk from '~icons/noto/paperclip';
  import niece from '~icons/noto/ribbon';
  import groom from '~icons/noto/ring';
  import rep from '~icons/noto/telephone';
  import type { BoardProps } from '../../kit';
  import Hunt from '../pecking-order/Hunt.svelte';
  import type { Look } from '../pecking-order/look';
  import type { Types } from './types.gen';

  let props: BoardProps<Types> = $props();
  const look: Look = {
    icons: {
      auditor,
      bride,
      clerk,
      deputy,
      director,
      groom,
      guard,
      heir,
      intern,
      manager,
      niece,
      president,
      rep,
    },
    places: [
      { id: 'sales', icon: Sales, tint: '#10425c' },
      { id: 'hr', icon: Hr, tint: '#4a2350' },
      { id: 'production', icon: Production, tint: '#54350f' },
    ],
    verb: 'fire',
    setting: 'office',
  };
</script>

<Hunt {...props} {look} />
