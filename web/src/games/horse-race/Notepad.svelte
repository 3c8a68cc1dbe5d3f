<!-- A grid of horses and places for the player's own deductions. -->
<script lang="ts">
  import { Jotter } from '../../kit';
  import { t } from '../../wording';
  import { HORSES } from './constants.gen';
  import { silk } from './silks';

  const MARKS = [
    ['', 'unmarked'],
    ['✕', 'ruled-out'],
    ['●', 'certain'],
  ];
  let { race }: { race: string } = $props();
  const jotter = $derived(new Jotter(race));
  const cycle = (cell: string): void => jotter.set(cell, (jotter.mark(cell) + 1) % MARKS.length);
</script>

<table>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t('horse')}</span></th>
      {#each HORSES as place (place)}<th scope="col" class="muted">{t('place', { n: place })}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each HORSES as horse (horse)}
      <tr>
        <th scope="row" style:background={silk(horse)}>{horse}</th>
        {#each HORSES as place (place)}
          {const [mark, meaning] = $derived(MARKS[jotter.mark(`${horse} ${place}`)] ?? MARKS[0])}
          <td>
            <button
              class={meaning}
              aria-label={t('cell', { horse, place: t('place', { n: place }), meaning })}
              onclick={() => cycle(`${horse} ${place}`)}
            >
              {mark}
            </button>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: min(100%, 26rem);
    margin-inline: auto;
    border-spacing: 2px;
    font-size: 0.8rem;
    table-layout: fixed;
  }

  tbody th {
    border-radius: 5px;
    color: var(--night);
  }

  td {
    padding: 0;
  }

  button {
    display: flex;
    width: 100%;
    min-width: 0;
    min-height: 34px;
    padding: 0;
    border-radius: 5px;
    color: var(--muted);
  }

  .certain {
    color: var(--brass);
    font-size: 1.1rem;
  }
</style>
