<script lang="ts">
  import { api } from '../api/http';
  import type { Listing } from '../api/responses.gen';
  import { cover } from '../games';
  import { door } from '../shell/door.svelte';
  import FileButton from '../shell/FileButton.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { planKey } from '../shell/repertoire.svelte';
  import { BUILDER, ladderPath } from '../shell/route.svelte';
  import RulesDialog from '../shell/RulesDialog.svelte';
  import { players } from '../shell/seats';
  import { duration } from '../shell/tempos';
  import { t } from '../wording';
  import { Opening } from './opening.svelte';
  import OpeningDialog from './OpeningDialog.svelte';

  /** `reason` says why the game is suggested, if it is. */
  let { game, reason }: { game: Listing; reason?: string } = $props();
  let showsRules = $state(false);
  const opening = new Opening();
  const { task } = opening;
  const isSeason = $derived(game.stakes === 'season');
  const id = $props.id();
</script>

<article class="panel" aria-labelledby={id}>
  <img src={cover(game.id)} alt="" width="320" height="120" loading="lazy" />
  <div class="title">
    <h4 {id} class="display">{game.name}</h4>
    <p class="label">
      {#if planKey(game)}{t('for-hosts')}{:else}{players(game)} · {isSeason && game.minutes < 120
          ? t('or-longer', { length: duration(game.minutes) })
          : duration(game.minutes)}{/if}
    </p>
  </div>
  <div class="about">
    {#if reason}<p class="reason">{reason}</p>{/if}
    <p class="muted">{game.summary[0]}</p>
    <Mishap {task} />
  </div>
  <div class="actions">
    {#if planKey(game)}
      <a class="button" href={BUILDER}>{t('build')}</a>
      <FileButton onfile={(file) => task.run(() => door.open((key) => api.import(file, key)))}>
        {t('import')}
      </FileButton>
    {:else}
      <button class="play" disabled={task.busy} onclick={() => opening.begin(game, 'bots')}>
        {isSeason ? t('play-alone') : t('play-bot')}
      </button>
      <button onclick={() => opening.begin(game, 'friends')}>{t('invite')}</button>
      {#if game.stakes === 'death-match'}
        <a class="button quiet" href={ladderPath(game.id)}>{t('ladder')}</a>
      {/if}
      <button class="quiet" onclick={() => (showsRules = true)}>{t('rules')}</button>
    {/if}
  </div>
</article>

{#if showsRules}<RulesDialog {game} onclose={() => (showsRules = false)} />{/if}
{#if opening.asking}<OpeningDialog {...opening.asking} onclose={() => (opening.asking = undefined)} />{/if}

<style>
  article {
    display: grid;
    grid-template: auto 1fr auto / 8rem minmax(0, 1fr);
    gap: 0.6rem 0.75rem;
    height: 100%;
    padding: 0.75rem;
  }

  img {
    align-self: center;
    width: 100%;
    height: auto;
    border-radius: 8px;
    background: radial-gradient(ellipse at 50% 30%, #571326, #1f0a11);
  }

  .title {
    align-self: center;
  }

  h4 {
    margin: 0 0 0.15rem;
    font-size: 1.15rem;
  }

  .about,
  .actions {
    grid-column: 1 / -1;
  }

  .reason {
    color: var(--brass);
    font-weight: 600;
  }

  .play {
    border-color: #7c2a40;
    background: var(--garnet-deep);
  }

  .actions > .quiet {
    flex: none;
  }

  @media (min-width: 42rem) {
    article {
      grid-template: auto auto 1fr auto / minmax(0, 1fr);
    }
  }
</style>
