<script lang="ts">
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { NewRoom } from '../api/requests.gen';
  import type { Listing } from '../api/responses.gen';
  import { cover } from '../games';
  import Dialog from '../kit/Dialog.svelte';
  import NameForm from '../shell/NameForm.svelte';
  import { door } from '../shell/door.svelte';
  import FileButton from '../shell/FileButton.svelte';
  import { level } from '../shell/level.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { planKey } from '../shell/repertoire.svelte';
  import { BUILDER } from '../shell/route.svelte';
  import RulesDialog from '../shell/RulesDialog.svelte';
  import { players } from '../shell/seats';
  import { Task } from '../shell/task.svelte';
  import { duration } from '../shell/tempos';
  import { t } from '../wording';

  let { game }: { game: Listing } = $props();
  let dialog = $state<'invite' | 'rules' | 'name'>();
  let hosting = $state(false);
  const task = new Task();
  const isSeason = $derived(game.stakes === 'season');
  const id = $props.id();
  const isTimed = $derived(isSeason && game.variants[0].options.some(({ key }) => key === 'minutes'));
  let minutes = $state(60);
  const options = $derived<Record<string, string>>(isTimed ? { minutes: String(minutes) } : {});
  const terms = $derived({ tempo: isSeason ? ('evening' as const) : ('show' as const), options });

  const open = (room: Omit<NewRoom, 'game'>): Promise<void> =>
    door.open((key) => api.create({ game: game.id, ...room }, key));

  const playBot = (): Promise<void> =>
    task.run(() => open({ name: keepsakes.name() || t('default-name'), against: level.bot }));
</script>

{#snippet length()}
  {#if isTimed}
    <label>
      {t('how-long')}
      <select bind:value={minutes}>
        {#each [30, 60, 120, 180, 240] as choice (choice)}<option value={choice}>
            {duration(choice)}
          </option>{/each}
      </select>
    </label>
  {/if}
{/snippet}

<article class="panel" aria-labelledby={id}>
  <img src={cover(game.id)} alt="" width="320" height="120" loading="lazy" />
  <div>
    <h3 {id}>{game.name}</h3>
    <p class="label">
      {#if planKey(game)}{t('for-hosts')}{:else}{players(game)} · {isSeason && game.minutes < 120
          ? t('or-longer', { length: duration(game.minutes) })
          : duration(game.minutes)}{/if}
    </p>
  </div>
  <p class="muted">{game.summary[0]}</p>
  <Mishap {task} />
  <div class="actions">
    {#if planKey(game)}
      <a class="button primary" href={BUILDER}>{t('build')}</a>
      <FileButton onfile={(file) => task.run(() => door.open((key) => api.import(file, key)))}>
        {t('import')}
      </FileButton>
    {:else}
      <button
        class="primary"
        disabled={task.busy}
        onclick={() => (isTimed || (isSeason && !keepsakes.name()) ? (dialog = 'name') : playBot())}
      >
        {isSeason ? t('play-alone') : t('play-bot')}
      </button>
      <button onclick={() => (dialog = 'invite')}>{t('invite')}</button>
      <button class="quiet" onclick={() => (dialog = 'rules')}>{t('rules')}</button>
    {/if}
  </div>
</article>

{#if dialog === 'rules'}
  <RulesDialog {game} onclose={() => (dialog = undefined)} />
{:else if dialog === 'name'}
  <Dialog title={t('play-alone-title', { game: game.name })} onclose={() => (dialog = undefined)}>
    <NameForm action={t('start')} onname={(name) => open({ name, against: level.bot, terms: { options } })}>
      <p class="muted small">{t('season-waits')}</p>
      {@render length()}
    </NameForm>
  </Dialog>
{:else if dialog === 'invite'}
  <Dialog title={t('invite-title', { game: game.name })} onclose={() => (dialog = undefined)}>
    <NameForm action={t('open-room')} onname={(name) => open({ name, hosting, terms })}>
      {@render length()}
      <label class="tick">
        <input type="checkbox" bind:checked={hosting} />
        <span>
          {t('hosting-choice')}<br /><span class="muted small">
            {t('hosting-help')}
          </span>
        </span>
      </label>
    </NameForm>
  </Dialog>
{/if}

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    height: 100%;
    padding-top: 0;
    overflow: hidden;
  }

  img {
    width: calc(100% + 2rem);
    height: auto;
    margin-inline: -1rem;
    background: radial-gradient(ellipse at 50% 30%, #571326, #1f0a11);
  }

  h3 {
    font-size: 1.25rem;
  }

  .label {
    margin-top: 0.3rem;
  }

  .actions {
    margin-top: auto;
  }

  .actions > .quiet {
    flex: none;
  }
</style>
