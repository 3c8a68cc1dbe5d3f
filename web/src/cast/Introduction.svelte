<!-- A character's portrait, with who they are. -->
<script lang="ts">
  import Face from '../kit/Face.svelte';
  import CharacterCard from './CharacterCard.svelte';

  let { name }: { name: string } = $props();
</script>

<div><Face {name} /></div>
<CharacterCard {name} />

<style>
  div {
    --size: 7.5rem;
    text-align: center;
  }
</style>
