<!-- Enters the result of the match that is on, or corrects the last one's. -->
<script lang="ts">
  import { LONGEST_LINE } from '../api/constants.gen';
  import { untrack } from 'svelte';
  import type { OpenResult } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { t } from '../wording';
  import type { Desk } from './desk';

  let { desk, open, name, onclose }: { desk: Desk; open: OpenResult; name: string; onclose: () => void } =
    $props();
  const sides = [
    ['winners', t('won')],
    ['losers', t('last')],
  ] as const;
  let placing = $state.raw(untrack(() => open.entered) ?? { winners: [], losers: [] });
  let reason = $state('');

  function toggle(side: 'winners' | 'losers', seat: number): void {
    const other = side === 'winners' ? 'losers' : 'winners';
    const but = (seats: number[]): number[] => seats.filter((each) => each !== seat);
    const own = placing[side].includes(seat)
      ? but(placing[side])
      : [...(open.is_duel ? [] : placing[side]), seat];
    placing = {
      ...placing,
      [side]: own,
      [other]: but(open.competitors.length === 2 ? open.competitors : placing[other]),
    };
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await desk.order({ type: 'result', stage: open.stage, placing, reason })) onclose();
  }
</script>

<Dialog title={t('result-of', { game: name })} {onclose}>
  <form class="stack" {onsubmit}>
    <div>
      {#each open.competitors as seat (seat)}
        {const person = $derived(desk.room.people[seat].name)}
        <div class="row">
          <b>{person}</b>
          {#each sides as [side, word] (side)}
            <button
              type="button"
              aria-label="{person}: {word}"
              aria-pressed={placing[side].includes(seat)}
              onclick={() => toggle(side, seat)}
            >
              {word}
            </button>
          {/each}
        </div>
      {/each}
    </div>
    {#if open.entered}
      <label>{t('reason')} <input bind:value={reason} maxlength={LONGEST_LINE} required /></label>
      <p class="small muted">
        {t('correction-note')}
      </p>
    {:else}
      <p class="small muted">
        {open.is_duel ? t('ends-duel') : t('ends-match')}
      </p>
    {/if}
    <button class="primary" disabled={!placing.losers.length}>
      {open.entered ? t('correct-it') : t('end-match')}
    </button>
  </form>
</Dialog>

<style>
  .row {
    padding-block: 0.15rem;
    border-top: 1px solid var(--line);
  }

  b {
    flex: 1;
  }
</style>
