<!-- An adviser's sealed word to each player. -->
<script lang="ts">
  import { Act, type Table } from '../../kit';
  import { t } from '../../wording';
  import type { Advice, Types } from './types.gen';

  let { table, sealed }: { table: Table<Types>; sealed: boolean } = $props();
  let advice = $state<(Advice | undefined)[]>([undefined, undefined]);
  const WORDS: Advice[] = ['bet', 'fold'];
</script>

{#each [table.near, table.far] as seat (seat)}
  <div class="actions" role="group" aria-label={t('advice-for', { seat: table.who(seat) })}>
    <b>{table.name(seat)}</b>
    {#each WORDS as word (word)}
      <button aria-pressed={advice[seat] === word} onclick={() => (advice[seat] = word)}>
        {t('advice', { word })}
      </button>
    {/each}
  </div>
{/each}
<div class="actions">
  <Act {table} verb="abstain">{t('abstain')}</Act>
  <Act
    {table}
    verb="advise SEAT ADVICE and SEAT ADVICE"
    values={[table.name(0), advice[0], table.name(1), advice[1]]}
    primary
  >
    {sealed ? t('change') : t('seal')}
  </Act>
</div>

<style>
  b {
    flex: 1 1 0;
    align-self: center;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
