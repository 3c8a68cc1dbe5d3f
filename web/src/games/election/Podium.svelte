<!-- A candidate, with their support as a column and the viewer's pile of their chips. -->
<script lang="ts">
  import { Person, type Table } from '../../kit';
  import { t } from '../../wording';

  interface Props {
    table: Table;
    seat: number;
    /** In the latest poll, or the count. */
    support?: number;
    most: number;
    chips?: number;
    note?: string;
  }

  let { table, seat, support, most, chips, note }: Props = $props();
</script>

<span class="podium" style:--tint={table.colour(seat, 'vivid')}>
  <span class="gauge">
    <span class="display figure">{support ?? '?'}<span class="unseen">{t('support-unit')}</span></span>
    <span class="column" style:height="{((support ?? 0) / most) * 68 + 4}%"></span>
  </span>
  <Person {table} {seat} note={note ?? ' '} />
  {#if chips !== undefined}
    <span class={['held', { none: !chips }]}>
      <i></i>{chips}<span class="unseen">{t('chips-unit')}</span>
    </span>
  {/if}
</span>

<style>
  .podium {
    display: grid;
    gap: 0.25rem;
    justify-items: center;
    color: var(--ink);
  }

  .gauge {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    height: clamp(4rem, 18cqi, 9rem);
  }

  .figure {
    position: relative;
    color: var(--brass);
    font-size: 1.2rem;
  }

  .column {
    width: clamp(1.8rem, 6cqi, 2.6rem);
    border: 1px solid #fff5;
    border-radius: 6px 6px 0 0;
    background: var(--tint);
    transition: height 700ms ease-out;
  }

  .held {
    position: relative;
    display: flex;
    gap: 0.25rem;
    align-items: center;
    font-weight: 700;
  }

  .none {
    color: var(--muted);
  }

  i {
    width: 1.1rem;
    height: 1.1rem;
    border: 2px dashed var(--ivory);
    border-radius: 50%;
    background: var(--tint);
  }
</style>
