<!-- The seed's hash, and once the seed is out, this browser's own check of it. -->
<script lang="ts">
  import { hex } from '../api/random';

  let { commitment, seed }: { commitment: string; seed: string | null } = $props();

  // The browser's own SHA-256 is missing on plain HTTP.
  async function matches(seed: string): Promise<boolean> {
    const { sha256 } = await import('@noble/hashes/sha2.js');
    const digest = sha256(new TextEncoder().encode(seed));
    return hex(digest) === commitment;
  }
</script>

<details class="small">
  <summary>
    {#if seed}
      {#await matches(seed)}
        Checking the seed…
      {:then fair}
        {fair ? 'The seed matches its hash' : 'Warning: the seed does not match its hash'}
      {:catch}
        The seed and its hash
      {/await}
    {:else}
      The seed's hash
    {/if}
  </summary>
  <div class="stack">
    <p class="muted">
      One secret seed decides every shuffle and lot. Its SHA-256 hash is shown from the start, and the seed at
      the end, so it cannot have been changed during play.
    </p>
    <p><span class="label">Hash</span> <code>{commitment}</code></p>
    {#if seed}<p><span class="label">Seed</span> <code>{seed}</code></p>{/if}
  </div>
</details>
