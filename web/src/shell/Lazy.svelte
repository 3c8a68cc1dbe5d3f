<!-- A part of the site that is fetched when it is first shown. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { wordsLoaded } from '../wording';
  import Loading from './Loading.svelte';
  import Unloaded from './Unloaded.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  async function loadWithWords(): ReturnType<typeof load> {
    const part = await load();
    await wordsLoaded();
    return part;
  }
</script>

{#await loadWithWords()}
  <Loading />
{:then { default: Part }}
  <Part {...props} />
{:catch}
  <Unloaded />
{/await}
