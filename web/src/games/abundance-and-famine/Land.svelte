<!-- One land: its bread, and the tickets that are known to be for it. -->
<script lang="ts">
  import Bread from '~icons/noto/bread';
  import Cactus from '~icons/game-icons/cactus';
  import Ticket from '~icons/game-icons/ticket';
  import Wheat from '~icons/game-icons/wheat';
  import { t } from '../../wording';

  interface Props {
    name: string;
    bread: number;
    tickets: number;
    /** The bread for each ticket, while a round is being revealed. */
    share?: number;
  }

  let { name, bread, tickets, share }: Props = $props();
  const Emblem = $derived(name === 'abundance' ? Wheat : Cactus);
  const MOST_DRAWN = 12;
</script>

<span class="land {name}">
  <span class="emblem"><Emblem /></span>
  <b class="display">{t('land', { name })}</b>
  <span class="loaves" role="img" aria-label={t('bread', { n: bread })}>
    {#each { length: bread }, at (at)}
      <span class={{ wasted: share !== undefined && at >= share * tickets }}><Bread /></span>
    {/each}
  </span>
  <span class="tickets" aria-hidden="true">
    {#each { length: Math.min(tickets, MOST_DRAWN) }, at (at)}
      <span class="arrives" style:animation-delay="{at * 40}ms"><Ticket /></span>
    {/each}
  </span>
  {#if share === undefined}
    <span class="small">{tickets ? t('held', { n: tickets }) : ' '}</span>
  {:else}
    <span class="verdict small">{t('shared', { n: tickets, share })}</span>
  {/if}
</span>

<style>
  .land {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr auto auto;
    gap: 0.3rem;
    width: 100%;
    height: 100%;
    padding: 0.6rem 0.3rem;
    overflow: hidden;
    border-radius: 10px;
    color: var(--ink);
    white-space: pre;
  }

  .abundance {
    background: linear-gradient(#27401f, #4a4714);
  }

  .famine {
    background: linear-gradient(#38282a, #56371f);
  }

  .emblem {
    position: absolute;
    right: -0.15em;
    bottom: -0.35em;
    color: #0004;
    font-size: 28cqi;
  }

  .land > :not(.emblem) {
    position: relative;
  }

  b {
    font-size: clamp(1rem, 4cqi, 1.5rem);
  }

  .loaves,
  .tickets {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    line-height: 1;
  }

  .loaves {
    justify-self: center;
    max-width: 3.6em;
    gap: 0.1em;
    font-size: clamp(2rem, 9cqi, 3.6rem);
  }

  .wasted {
    opacity: 0.2;
    transition: opacity 400ms var(--suspense);
  }

  .tickets {
    min-height: 2em;
    color: var(--brass);
    font-size: 1.25rem;
  }

  @media (max-height: 44rem) and (max-width: 40rem) {
    .loaves {
      font-size: 1.5rem;
    }

    .tickets {
      min-height: 1em;
    }
  }
</style>
