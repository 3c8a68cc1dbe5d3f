<!-- A ceremony's choice, held back for a beat. -->
<script lang="ts">
  import Face from '../kit/Face.svelte';
  import { allOf, people, t } from '../wording';
  import type { Decision } from './ceremony';

  let { decision, me }: { decision: Decision; me?: string } = $props();
  const { kind, by, on, votes } = $derived(decision);
  const question = $derived.by(() => {
    if (by) return t('choice-is', { kind, by: people([by], me) });
    return votes.length ? t('vote-is') : t('named-is');
  });
</script>

{#key decision.n}
  <section class={['stack centred', kind]} aria-label={t('ceremony')}>
    <p class="row centred">
      {#if by}<Face name={by} mood="neutral" />{/if}{question}
    </p>
    <div class="row centred chosen">
      {#each on as name (name)}
        <span class="spot">
          <b class="display" aria-hidden="true">?</b>
          <span class="turned"><Face {name} mood={kind === 'spared' ? 'devoted' : 'hostile'} /></span>
        </span>
      {/each}
    </div>
    <h2>{allOf(on)}</h2>
  </section>
{/key}

<style>
  section {
    --held-back: 1100ms;
    --glow: var(--garnet);
    padding: 1.5em 1em;
    border: 1px solid var(--glow);
    border-radius: 22px;
    background: radial-gradient(ellipse at 50% 55%, #4a1020, #0b0507 70%);
  }

  .spared {
    --glow: var(--brass);
    background: radial-gradient(ellipse at 50% 55%, #4d3b14, #0b0507 70%);
  }

  p {
    font-size: 1.15em;
  }

  .spot {
    --size: 7rem;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: var(--night);
    box-shadow: 0 0 2em var(--glow);
  }

  .spot > * {
    grid-area: 1 / 1;
  }

  b {
    color: var(--muted);
    font-size: 3em;
  }

  .turned {
    position: relative;
    display: flex;
    animation: turn 300ms var(--held-back) backwards;
  }

  @keyframes turn {
    from {
      transform: scaleX(0);
    }
  }

  h2 {
    color: var(--brass);
    font-size: 2em;
    animation: arrive 250ms var(--held-back) backwards;
  }
</style>
