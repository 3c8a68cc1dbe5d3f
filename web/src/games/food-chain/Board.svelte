<script lang="ts">
  import bear from '~icons/noto/bear';
  import plover from '~icons/noto/bird';
  import crow from '~icons/noto/black-bird';
  import Sky from '~icons/noto/cloud';
  import crocodile from '~icons/noto/crocodile';
  import deer from '~icons/noto/deer';
  import mallard from '~icons/noto/duck';
  import eagle from '~icons/noto/eagle';
  import Forest from '~icons/noto/evergreen-tree';
  import fox from '~icons/noto/fox';
  import frog from '~icons/noto/frog';
  import lion from '~icons/noto/lion';
  import mouse from '~icons/noto/mouse-face';
  import otter from '~icons/noto/otter';
  import owl from '~icons/noto/owl';
  import rabbit from '~icons/noto/rabbit-face';
  import Field from '~icons/noto/sheaf-of-rice';
  import snake from '~icons/noto/snake';
  import River from '~icons/noto/water-wave';
  import hyena from '~icons/noto/wolf';
  import type { BoardProps } from '../../kit';
  import Hunt from '../pecking-order/Hunt.svelte';
  import type { Look } from '../pecking-order/look';
  import chameleon from './Chameleon.svelte';
  import type { Types } from './types.gen';

  let props: BoardProps<Types> = $props();
  const look: Look = {
    icons: {
      bear,
      chameleon,
      crocodile,
      crow,
      deer,
      eagle,
      fox,
      frog,
      hyena,
      lion,
      mallard,
      mouse,
      otter,
      owl,
      plover,
      rabbit,
      snake,
    },
    places: [
      { id: 'sky', icon: Sky, tint: '#3b3566' },
      { id: 'forest', icon: Forest, tint: '#17452b' },
      { id: 'field', icon: Field, tint: '#54420f' },
      { id: 'river', icon: River, tint: '#10425c' },
    ],
    verb: 'attack',
    setting: 'wild',
  };
</script>

<Hunt {...props} {look} />
