<script lang="ts">
  import Fist from '~icons/noto/raised-fist';
  import Palm from '~icons/noto/raised-hand';
  import Fingers from '~icons/noto/victory-hand';
  import { t } from '../../wording';
  import type { Throw } from './types.gen';

  /** Without a throw, it is a fist that is still shaking. */
  let { thrown }: { thrown?: Throw | null } = $props();
  const Shape = $derived({ rock: Fist, paper: Palm, scissors: Fingers }[thrown ?? 'rock']);
</script>

<span class={{ shaking: !thrown }} role="img" aria-label={thrown ? t('throw', { thrown }) : t('no-throw')}>
  <Shape />
</span>

<style>
  span {
    display: inline-flex;
    font-size: var(--size, 3rem);
  }

  .shaking {
    filter: grayscale(1) brightness(0.55);
    animation: shake 450ms ease-in-out infinite alternate;
  }

  @keyframes shake {
    to {
      translate: 0 -0.1em;
    }
  }
</style>
