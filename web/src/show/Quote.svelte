<!-- Something that a player has said, in a bubble. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<p class="arrives"><bdi>{text}</bdi></p>

<style>
  p {
    width: fit-content;
    padding: 0.25em 0.7em;
    border-radius: 0.2em 0.9em 0.9em;
    background: var(--ivory);
    color: var(--night);
    font-size: 0.9em;
    line-height: 1.25;
    text-align: left;
  }
</style>
