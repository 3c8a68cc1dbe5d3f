<script lang="ts">
  import Down from '~icons/noto/thumbs-down';
  import Up from '~icons/noto/thumbs-up';
  import { signalName } from './words';

  let { signal }: { signal: string } = $props();
</script>

<span role="img" aria-label={signalName(signal)}>
  {#if signal === 'up'}<Up />{:else}<Down />{/if}
</span>
