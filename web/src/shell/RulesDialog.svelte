<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import RulesText from './RulesText.svelte';

  let { game, onclose }: { game: Listing; onclose: () => void } = $props();
</script>

<Dialog title={game.name} {onclose}><RulesText id={game.id} /></Dialog>
