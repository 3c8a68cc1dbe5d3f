<!-- What a ceremony has decided, with the reasons that its choosers have given. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import Face from '../kit/Face.svelte';
  import { t } from '../wording';
  import type { Ceremony, Decision } from './ceremony';
  import Quote from './Quote.svelte';
  import SayWhy from './SayWhy.svelte';

  let { connection, ceremony, me }: { connection: Connection; ceremony: Ceremony; me?: string } = $props();

  function reasonFor({ by, kind }: Decision): string | undefined {
    if (kind === 'token') return undefined;
    const act = kind === 'spared' ? 'spared SEAT' : 'sent SEAT';
    return connection.chat.find(
      (line) =>
        line.from === by &&
        line.act === act &&
        line.channel_kind === 'hall' &&
        (line.stage ?? -1) >= ceremony.stage,
    )?.text;
  }
</script>

<ol class="plain-list" aria-label={t('ceremony')} data-decisions>
  {#each ceremony.decisions as decision (decision.n)}
    {const reason = $derived(reasonFor(decision))}
    <li class={['arrives', decision.kind]}>
      <Face name={decision.by ?? decision.on[0]} />
      <div>
        <p>{decision.text}</p>
        {#if decision.votes.length}<p class="muted votes">{decision.votes.join(' ')}</p>{/if}
        {#if reason}<Quote
            text={reason}
          />{:else if me && decision.by === me && decision.kind !== 'token'}<SayWhy {connection} />{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    --size: 2.2rem;
    display: grid;
    gap: 0.3em;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6em;
    align-items: center;
    padding: 0.3em 0.6em;
    border-left: 3px solid var(--garnet);
    border-radius: 4px 10px 10px 4px;
    background: var(--panel);
    font-size: 0.9em;
    line-height: 1.25;
  }

  .spared {
    border-color: var(--brass);
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
  }

  .votes {
    font-size: 0.9em;
  }
</style>
