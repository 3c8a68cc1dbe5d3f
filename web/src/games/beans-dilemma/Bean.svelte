<script lang="ts">
  let { team, turn = 0 }: { team: string; turn?: number } = $props();
</script>

<svg
  viewBox="0 0 24 24"
  aria-hidden="true"
  class={team}
  style:transform="rotate({((turn * 67) % 90) - 45}deg)"
>
  <path d="M2 13c0-5 5-8 10-8s10 3 10 8c0 4-3 6-6 5-2-.6-2-2-4-2s-2 1.4-4 2c-3 1-6-1-6-5z" />
  <path class="shine" d="M6 11c1-2 3-3 5-3" />
</svg>

<style>
  svg {
    width: var(--size, 1.2rem);
    flex: none;
    stroke: #0007;
  }

  .red {
    fill: #e0435c;
  }

  .blue {
    fill: #4f96ee;
  }

  .shine {
    fill: none;
    stroke: #fff9;
    stroke-linecap: round;
    stroke-width: 1.5;
  }
</style>
