<script lang="ts">
  import urls from 'virtual:pictures';
  import type { Caption } from './types.gen';

  let { picture, captions }: { picture: number; captions: Caption[] } = $props();
</script>

<img
  src={urls[picture - 1]}
  alt={captions.find((caption) => caption.picture === picture)?.description}
  width="200"
  height="280"
/>

<style>
  img {
    display: block;
    width: 100%;
    height: auto;
    border: 2px solid var(--ivory);
    border-radius: 8px;
    box-shadow: 0 2px 6px #0008;
  }
</style>
