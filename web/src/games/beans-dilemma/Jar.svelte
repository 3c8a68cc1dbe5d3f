<!-- A team's jar. Only a losing or tied total is ever shown. -->
<script lang="ts">
  import { t } from '../../wording';
  import Bean from './Bean.svelte';

  let { team, beans }: { team: string; beans?: number } = $props();
  const MOST_DRAWN = 24;
</script>

<div
  class="jar"
  role="img"
  aria-label={t('jar', { team: t('team', { team }), beans: beans ?? t('not-known') })}
>
  <span class="beans">
    {#each { length: Math.min(beans ?? 0, MOST_DRAWN) }, at (at)}
      <span class="arrives" style:animation-delay="{at * 35}ms"><Bean {team} turn={at} /></span>
    {/each}
  </span>
  <b class="display">{beans ?? '?'}</b>
</div>

<style>
  .jar {
    --size: 1em;
    --from: -4rem;
    position: relative;
    width: 5.4em;
    height: 5.6em;
    margin: 0.7em auto 0;
    border: 2px solid #ffffff55;
    border-radius: 1.3em 1.3em 0.8em 0.8em;
    background: linear-gradient(100deg, #ffffff22, #ffffff08 40%, #ffffff18);
    font-size: clamp(0.95rem, 4cqi, 1.4rem);
  }

  .jar::before {
    position: absolute;
    inset: -0.7em 0.8em auto;
    height: 0.6em;
    border-radius: 0.2em;
    background: var(--brass);
    content: '';
  }

  .beans {
    position: absolute;
    inset: 0 0 0.1em;
    display: flex;
    flex-wrap: wrap-reverse;
    place-content: flex-start center;
  }

  .beans > span {
    display: flex;
    margin-top: -0.25em;
  }

  b {
    position: absolute;
    inset: 0.15em 0 auto;
    font-size: 1.8em;
    text-align: center;
  }
</style>
