<!-- The seed's hash, and once the seed is out, this browser's own check of it. -->
<script lang="ts">
  import { sha256 } from '../api/random';

  let { commitment, seed }: { commitment: string; seed: string | null } = $props();
</script>

<details class="small">
  <summary>
    {#if seed}
      {#await sha256(seed)}
        Checking the seed…
      {:then hash}
        {hash === commitment ? 'The seed matches its hash' : 'Warning: the seed does not match its hash'}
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
