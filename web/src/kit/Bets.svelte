<!-- The buttons of a betting round. `owed` is the chips needed to call. -->
<script lang="ts" module>
  import type { GameTypes } from '../api/notation';

  export type BettingGame = GameTypes<{ check: []; call: []; 'raise CHIPS': [number]; fold: [] }>;
</script>

<script lang="ts">
  import { t } from '../wording';
  import Act from './Act.svelte';
  import Stepper from './Stepper.svelte';
  import type { Table } from './table';

  let { table, owed }: { table: Table<BettingGame>; owed: number } = $props();
  const range = $derived(table.range('raise CHIPS'));
  let by = $state(1);
</script>

<div class="actions">
  <Act {table} verb="fold">{t('fold')}</Act>
  {#if table.offers('call')}<Act {table} verb="call">{t('call', { owed })}</Act>{:else}<Act
      {table}
      verb="check"
    >
      {t('check')}
    </Act>{/if}
  <Act {table} verb="raise CHIPS" values={[by]} primary onsent={() => (by = 1)}>
    {range ? (by === range.high ? t('all-in', { by }) : t('raise-by', { by })) : t('raise')}
  </Act>
</div>
<div class={['controls', { idle: !range }]} inert={!range}>
  <Stepper bind:value={by} low={range?.low ?? 1} high={range?.high ?? by} label={t('raise-amount')} />
</div>

<style>
  .idle {
    visibility: hidden;
  }
</style>
