<!-- What a host can do about one seat. -->
<script lang="ts">
  import { LONGEST_LINE } from '../api/constants.gen';
  import type { Order } from '../api/requests.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { people, t } from '../wording';
  import type { Desk } from './desk';

  let { desk, seat, onclose }: { desk: Desk; seat: number; onclose: () => void } = $props();
  const { name, is_muted } = $derived(desk.console.cast[seat]);
  const held = $derived(desk.room.scene?.seats.find((sitter) => sitter.name === name)?.garnets);
  const isBot = $derived(!!desk.room.people[seat].bot);
  const player = $derived(people([name], desk.room.people[desk.room.you ?? -1]?.name));
  let change = $state<number>();
  let reason = $state('');
  let asked = $state.raw<{ order: Order; title: string; warning: string }>();

  const drastic: NonNullable<typeof asked>[] = $derived([
    ...(desk.plays
      ? []
      : [
          {
            order: { type: 'substitute', name, by: 'person' } as const,
            title: t('to-person'),
            warning: t('to-person-warning'),
          },
        ]),
    ...(isBot
      ? []
      : [
          {
            order: { type: 'substitute', name, by: 'bot' } as const,
            title: t('to-bot'),
            warning: t('to-bot-warning'),
          },
        ]),
    {
      order: { type: 'remove', name },
      title: t('remove'),
      warning: t('remove-warning', { player }),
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
    <p>{warning} {t('everyone-is-told')}</p>
    <div class="actions">
      <button onclick={() => (asked = undefined)}>{t('back')}</button>
      <button class="primary" onclick={() => give(order)}>{title}</button>
    </div>
  {:else}
    <form class="stack" {onsubmit}>
      <label>
        {t('garnets-change')} <input type="number" bind:value={change} min="-10000" max="10000" required />
        {#if held !== undefined}<span class="muted small">
            {t('would-have', { player, held, after: Math.max(0, held + (change ?? 0)) })}
          </span>{/if}
      </label>
      <label>{t('reason')} <input bind:value={reason} maxlength={LONGEST_LINE} required /></label>
      <button>{t('correct-garnets')}</button>
    </form>
    {#if !isBot}
      <button onclick={() => give({ type: 'mute', name, on: !is_muted })}>
        {is_muted ? t('unmute') : t('mute')}
      </button>
    {/if}
    {#each drastic as each (each.title)}<button onclick={() => (asked = each)}>{each.title}</button>{/each}
  {/if}
</Dialog>
