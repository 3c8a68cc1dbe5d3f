<!-- A whole sentence with markup inside it, such as a link. Each `slot('name')` in it is filled by the snippet of that name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { splitAtSlots } from './slots';

  interface Props {
    text: string;
    [name: string]: Snippet | string;
  }

  let { text, ...snippets }: Props = $props();
</script>

{#each splitAtSlots(text) as part, at (at)}
  {const snippet = $derived(at % 2 && Object.hasOwn(snippets, part) ? snippets[part] : part)}
  {#if typeof snippet === 'string'}{snippet}{:else}{@render snippet()}{/if}
{/each}
