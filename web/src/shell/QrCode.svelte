<script lang="ts">
  import { t } from '../wording';

  let { link }: { link: string } = $props();

  async function modules(text: string): Promise<{ size: number; path: string }> {
    const { size, data } = (await import('uqr')).encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }
</script>

<div>
  {#await modules(link) then { size, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={t('qr-code')}><path d={path} /></svg>
  {:catch}
    <p class="muted small">{t('qr-code-failed')}</p>
  {/await}
</div>

<style>
  div {
    width: var(--size, 10.5rem);
    height: var(--size, 10.5rem);
    margin-inline: auto;
  }

  svg {
    border-radius: 10px;
    background: #fff;
    shape-rendering: crispEdges;
  }
</style>
