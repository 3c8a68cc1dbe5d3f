<!-- A few faces that overlap. Set --size for them. -->
<script lang="ts">
  import Face from '../kit/Face.svelte';

  let { names }: { names: string[] } = $props();
  const MOST_SHOWN = 5;
</script>

<span class="faces" aria-hidden="true">
  {#each names.slice(0, MOST_SHOWN) as name (name)}<span><Face {name} /></span>{/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
  }

  .faces > span {
    border: 2px solid var(--panel);
    border-radius: 50%;
  }

  .faces > span + span {
    margin-left: calc(var(--size) * -0.35);
  }
</style>
