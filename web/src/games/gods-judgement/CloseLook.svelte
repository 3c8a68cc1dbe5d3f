<!-- The player's dice, face by face. Whoever prods a face finds that it comes away. -->
<script lang="ts">
  import { Dialog, type Table } from '../../kit';
  import { t } from '../../wording';
  import Face from './Face.svelte';
  import type { Piece, Types } from './types.gen';

  let {
    table,
    dice,
    onclose,
  }: { table: Table<Types>; dice: (Piece & { number: number })[]; onclose: () => void } = $props();
  let loose = $state<{ number: number; at: number; pips: number }>();

  function prod(number: number, at: number, pips: number): void {
    const held = loose;
    loose = held && (held.number !== number || held.at === at) ? undefined : { number, at, pips };
    if (held && held.number !== number)
      void table.play('refit FACE of DIE with PIPS of OTHER', held.pips, held.number, pips, number);
  }
</script>

<Dialog title={t('close-look')} {onclose}>
  <p class="small muted" aria-live="polite">
    {loose ? t('face-is-loose') : t('seam')}
  </p>
  {#each dice as { number, make, faces } (number)}
    <div role="group" aria-label={t('die', { number })}>
      <span class="label">{t('die', { number })}</span>
      <div class="faces">
        {#each faces as pips, at (at)}
          <button
            class="bare"
            aria-pressed={loose?.number === number && loose.at === at}
            onclick={() => prod(number, at, pips)}
          >
            <Face {pips} {make} /><span aria-hidden="true" class="small">{pips}</span>
          </button>
        {/each}
      </div>
    </div>
  {/each}
</Dialog>

<style>
  .faces {
    --size: 2.4rem;
    display: flex;
  }

  button,
  button[aria-pressed] {
    flex-direction: column;
    gap: 0;
    padding: 3px;
    transition:
      rotate 150ms,
      translate 150ms;
  }

  button[aria-pressed='true'] {
    rotate: 12deg;
    translate: 0 -8px;
  }
</style>
