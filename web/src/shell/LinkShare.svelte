<!-- A link to copy, and its QR code. -->
<script lang="ts">
  let { link, label }: { link: string; label: string } = $props();
  let field: HTMLInputElement;
  let copied = $state(false);

  async function copy(): Promise<void> {
    field.select();
    // Plain HTTP on a home network has no clipboard API.
    copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    copied ||= document.execCommand('copy');
  }

  async function modules(text: string): Promise<{ size: number; path: string }> {
    const { size, data } = (await import('uqr')).encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }
</script>

<div class="code">
  {#await modules(link) then { size, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code of the link"><path d={path} /></svg>
  {:catch}
    <p class="muted small">The QR code did not load.</p>
  {/await}
</div>
<div class="link">
  <input bind:this={field} value={link} readonly aria-label={label} />
  <button onclick={copy}>{copied ? 'Copied' : 'Copy'}</button>
</div>
{#if ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)}
  <p class="muted small">
    This link works only on this machine. For other devices, start the server with
    <code>--listen 0.0.0.0:8080</code> and open the site by this machine's network address.
  </p>
{/if}

<style>
  code {
    white-space: nowrap;
  }

  .code {
    width: 10.5rem;
    height: 10.5rem;
    margin-inline: auto;
  }

  svg {
    border-radius: 10px;
    background: #fff;
    shape-rendering: crispEdges;
  }

  .link {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }
</style>
