<!-- A chip or a wild card, with its initial for those who cannot tell by colour. -->
<script lang="ts">
  import { t } from '../../wording';
  import { tokenName } from './words';

  let { kind, copies = 1 }: { kind: string; copies?: number } = $props();
</script>

<span
  class={{ wild: kind === 'wild' }}
  style:background="var(--{kind}, var(--ivory))"
  role="img"
  aria-label={t('tokens', { copies, token: tokenName(kind) })}
>
  {kind === 'wild' ? '★' : t('initial', { colour: kind })}{copies > 1 ? copies : ''}
</span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: var(--size, 1.5rem);
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px #0003;
    color: var(--night);
    font-size: calc(var(--size, 1.5rem) * 0.46);
    font-weight: 800;
    line-height: var(--size, 1.5rem);
    text-align: center;
    white-space: nowrap;
  }

  .wild {
    border-radius: 3px;
  }
</style>
