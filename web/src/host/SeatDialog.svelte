<!-- What a host can do about one seat. -->
<script lang="ts">
  import type { Order } from '../api/requests.gen';
  import Dialog from '../kit/Dialog.svelte';
  import type { Desk } from './desk';

  let { desk, seat, onclose }: { desk: Desk; seat: number; onclose: () => void } = $props();
  const { name, is_muted } = $derived(desk.console.cast[seat]);
  const held = $derived(desk.room.scene?.seats.find((sitter) => sitter.name === name)?.garnets);
  const isBot = $derived(!!desk.room.people[seat].bot);
  let change = $state<number>();
  let reason = $state('');
  let asked = $state.raw<{ order: Order; title: string; warning: string }>();

  const HANDED = 'with its garnets, secrets and open move. The old link stops working.';
  const drastic: NonNullable<typeof asked>[] = $derived([
    ...(desk.plays
      ? []
      : [
          {
            order: { type: 'substitute', name, by: 'person' } as const,
            title: 'Hand to another person',
            warning: `You get a new invitation to the seat, ${HANDED}`,
          },
        ]),
    ...(isBot
      ? []
      : [
          {
            order: { type: 'substitute', name, by: 'bot' } as const,
            title: 'Hand to a bot',
            warning: `A bot takes the seat, ${HANDED}`,
          },
        ]),
    {
      order: { type: 'remove', name },
      title: 'Take out of the game',
      warning: `It is as if ${name} had resigned, and cannot be undone.`,
    },
  ]);

  async function give(order: Order): Promise<void> {
    if (await desk.order(order)) onclose();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void give({ type: 'correct', name, change: change ?? 0, reason });
  }
</script>

<Dialog title={name} {onclose}>
  {#if asked}
    {const { order, title, warning } = $derived(asked)}
    <p>{warning} Everyone is told.</p>
    <div class="actions">
      <button onclick={() => (asked = undefined)}>Back</button>
      <button class="primary" onclick={() => give(order)}>{title}</button>
    </div>
  {:else}
    <form class="stack" {onsubmit}>
      <label>
        Garnets to add, or with a minus to take <input
          type="number"
          bind:value={change}
          min="-10000"
          max="10000"
          required
        />
        {#if held !== undefined}<span class="muted small">
            {name} has {held}, and would have {Math.max(0, held + (change ?? 0))}.
          </span>{/if}
      </label>
      <label>The reason, which everyone sees <input bind:value={reason} maxlength="200" required /></label>
      <button>Correct the garnets</button>
    </form>
    {#if !isBot}
      <button onclick={() => give({ type: 'mute', name, on: !is_muted })}>
        {is_muted ? 'Unmute' : 'Mute'}
      </button>
    {/if}
    {#each drastic as each (each.title)}<button onclick={() => (asked = each)}>{each.title}</button>{/each}
  {/if}
</Dialog>
