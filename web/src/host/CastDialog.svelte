<!-- Shows a cast list's rows and the names that they give, for the host to put right before anyone is seated. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { previewCast, seatCast } from '../api/cast';
  import type { Connection } from '../api/connection.svelte';
  import type { CastLayout, CastPreview } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { Rich, slot, t } from '../wording';

  interface Props {
    connection: Connection;
    file: Blob;
    /** What the server made of the file by itself. */
    first: CastPreview;
    onseated: () => void;
    onclose: () => void;
  }

  let { connection, file, first, onseated, onclose }: Props = $props();
  const task = new Task();
  let layout = $state.raw(untrack(() => first.layout));
  /** The latest answer. It stays on show while the next is awaited, so that the dialog does not jump. */
  let preview = $state.raw(untrack(() => first));
  let isStale = $state(false);

  const widest = $derived(first.rows.reduce((a, b) => (b.cells.length > a.cells.length ? b : a)).cells);
  /** Those that are not empty throughout, each with its number. */
  const columns = $derived(
    widest
      .map((sample, at) => ({ number: at + 1, sample }))
      .filter(({ number }) => first.rows.some(({ cells }) => cells[number - 1])),
  );
  /** The names come first in the table, where a phone shows them without scrolling. */
  const shown = $derived([
    ...columns.filter(({ number }) => number === layout.column),
    ...columns.filter(({ number }) => number !== layout.column),
  ]);
  const { people, problem } = $derived(preview);

  async function choose(change: Partial<CastLayout>): Promise<void> {
    const chosen = { ...layout, ...change };
    if (chosen.alias === chosen.column) chosen.alias = null;
    layout = chosen;
    if (chosen.column === null) return;
    isStale = true;
    task.error = '';
    // An answer is dropped if the host has chosen again in the meantime.
    try {
      const answer = await previewCast(connection, file, chosen);
      if (layout !== chosen) return;
      preview = answer;
      isStale = false;
    } catch (error) {
      if (layout === chosen) task.error = (error as Error).message;
    }
  }

  function setPerson(line: number, isPerson: boolean): void {
    const others = layout.skip.filter((skipped) => skipped !== line);
    void choose({ skip: isPerson ? others : [...others, line] });
  }

  const seat = (): Promise<void> => task.run(() => seatCast(connection, file, layout).then(onseated));
</script>

{#snippet options(except: number | null)}
  {#each columns.filter(({ number }) => number !== except) as { number, sample } (number)}
    <option value={number}>{sample || t('column', { number })}</option>
  {/each}
{/snippet}

<Dialog title={t('check-cast')} {onclose}>
  {#if first.doubt}<p class={preview === first ? 'doubt' : 'muted'}>{first.doubt}</p>{/if}
  {#if widest.length > 1}
    <div class="columns">
      <label>
        {t('names-column')}
        <select bind:value={() => layout.column, (column) => choose({ column })}>
          <option value={null} disabled>{t('choose')}</option>
          {@render options(null)}
        </select>
      </label>
      <label>
        {t('aliases-column')}
        <select bind:value={() => layout.alias, (alias) => choose({ alias })}>
          <option value={null}>{t('no-column')}</option>
          {@render options(layout.column)}
        </select>
      </label>
    </div>
  {/if}
  <p class="small muted">{t('untick')}</p>
  <div class="rows">
    <table class="small" aria-label={t('lines')}>
      <tbody>
        {#each first.rows as { line, cells } (line)}
          {const isPerson = $derived(!layout.skip.includes(line))}
          <tr class={{ skipped: !isPerson }}>
            <th scope="row">
              <label class="tick muted">
                <input
                  type="checkbox"
                  aria-label={t('line-is-person', { line })}
                  checked={isPerson}
                  onchange={({ currentTarget }) => setPerson(line, currentTarget.checked)}
                />
                {line}
              </label>
            </th>
            {#each shown as { number } (number)}
              <td class={{ chosen: number === layout.column }}><bdi>{cells[number - 1]}</bdi></td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="outcome" role="status">
    {#if people.length}
      <ul class="plain-list row" aria-label={t('to-be-seated')}>
        {#each people as { line, name, alias } (line)}
          <li class="small">
            {#if alias}
              <Rich text={t('with-alias', { name: slot('real'), alias: slot('assumed') })}>
                {#snippet real()}<bdi>{name}</bdi>{/snippet}{#snippet assumed()}<bdi>{alias}</bdi>{/snippet}
              </Rich>
            {:else}<bdi>{name}</bdi>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if problem}<p class={layout.column === null ? 'muted' : 'error'}>{problem}</p>{/if}
  </div>
  <Mishap {task} />
  <button class="primary" disabled={task.busy || isStale || problem !== null} onclick={seat}>
    {t('seat-people', { n: people.length })}
  </button>
</Dialog>

<style>
  .doubt {
    color: var(--brass);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .rows {
    max-height: 30dvh;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  table {
    min-width: 100%;
    border-collapse: collapse;
    white-space: nowrap;
  }

  tr + tr {
    border-top: 1px solid var(--line);
  }

  th {
    position: sticky;
    left: 0;
    width: 0;
    background: var(--panel);
    font-weight: normal;
    text-align: left;
  }

  th label {
    min-height: 34px;
    padding-inline: 0.4rem;
  }

  td {
    max-width: 9rem;
    padding-inline: 0.5rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .chosen {
    background: var(--raised);
    font-weight: 600;
  }

  .skipped td {
    color: var(--muted);
    text-decoration: line-through;
  }

  .outcome {
    display: grid;
    gap: 0.5rem;
    min-height: 1.6rem;
  }

  ul {
    gap: 0.3rem;
  }

  li {
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--brass-deep);
    border-radius: 1rem;
  }
</style>
