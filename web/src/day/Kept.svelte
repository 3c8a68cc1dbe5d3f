<!-- Sealed moves or standing orders, in their order. Each can be taken back. -->
<script lang="ts">
  import type { Table } from '../kit';
  import { t } from '../wording';

  let { table, verb, entries }: { table: Table; verb: 'unseal NUMBER' | 'revoke NUMBER'; entries: string[] } =
    $props();
</script>

<ol>
  {#each entries as words, at (at)}
    <li>
      <div>
        <span>{words}</span>
        <button
          class="quiet small"
          aria-label={t('take-back-move', { move: words })}
          onclick={() => table.play(verb, at + 1)}
        >
          {t('take-back')}
        </button>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding-left: 1.4rem;
  }

  li::marker {
    color: var(--brass);
  }

  div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  span {
    flex: 1;
  }

  span::first-letter {
    text-transform: uppercase;
  }

  button {
    min-height: 38px;
  }
</style>
