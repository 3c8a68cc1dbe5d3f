<!-- Those who are about to play a death match or a final, each with how they got there. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import type { Programme } from '../api/responses.gen';
  import { copies, Person, type Table } from '../kit';
  import { t } from '../wording';
  import { causeOf, rivals } from './story';

  /** The table's seats are the season's. */
  let { table, programme }: { table: Table; programme: Programme } = $props();
  const { episode, finale } = $derived(programme);
  const winners = $derived(finale.map(({ winner }) => winner));
</script>

<div class="versus" role="group" aria-label={t('rivals')}>
  {#each rivals(programme) as seat, at (seat)}
    {#if at}<span class="swords" role="img" aria-label={t('against')}><Swords /></span>{/if}
    <div class="arrives" style:animation-delay="{at * 500}ms">
      <Person {table} {seat} isStill />
      {#if programme.act === 'death-match'}
        <span class="small muted">{causeOf(programme, episode, seat)}</span>
      {:else if programme.act === 'final' && finale.length > 1}
        <b class="display">{copies(winners, seat)}</b>
      {/if}
    </div>
  {/each}
</div>

<style>
  .versus {
    --size: clamp(3.2rem, 5vw, 6rem);
    display: flex;
    justify-content: center;
  }

  .versus > div {
    display: grid;
    flex: 0 1 9em;
    align-content: start;
    justify-items: center;
    line-height: 1.2;
    text-align: center;
  }

  .swords {
    padding-top: 0.3em;
    color: var(--garnet-light);
    font-size: 1.7em;
  }

  b {
    color: var(--brass);
    font-size: 1.5em;
  }
</style>
