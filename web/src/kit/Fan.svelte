<!-- A hand of cards, seen from behind. Set --size for a card's width. -->
<script lang="ts">
  import Card from './Card.svelte';

  let { cards }: { cards: number } = $props();
  const drawn = $derived(Math.min(cards, 9));
</script>

<span class="fan" aria-hidden="true">
  {#each { length: drawn }, at (at)}
    <span style:--at={at - (drawn - 1) / 2}><Card value={null} /></span>
  {/each}
</span>

<style>
  .fan {
    display: inline-flex;
    /* The outermost cards lean past their own places. */
    padding-inline: calc(var(--size) * 0.56);
  }

  .fan > span {
    display: flex;
    margin-inline: calc(var(--size) * -0.36);
    rotate: calc(var(--at) * 5deg);
    translate: 0 calc(var(--at) * var(--at) * var(--size) * 0.014);
  }
</style>
