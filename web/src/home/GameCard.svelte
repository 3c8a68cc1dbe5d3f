<script lang="ts">
  import { api, ApiError } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { NewRoom } from '../api/requests.gen';
  import type { Listing } from '../api/responses.gen';
  import { cover } from '../games';
  import Dialog from '../kit/Dialog.svelte';
  import NameForm from '../shell/NameForm.svelte';
  import { roomPath, route } from '../shell/route.svelte';
  import RulesDialog from '../shell/RulesDialog.svelte';
  import { players } from '../shell/seats';
  import { Task } from '../shell/task.svelte';

  let { game }: { game: Listing } = $props();
  let dialog = $state<'invite' | 'rules' | 'name'>();
  let hosting = $state(false);
  /** The room that was asked for, while the server wants its key. */
  let locked = $state.raw<Omit<NewRoom, 'game'>>();
  let key = $state('');
  const task = new Task();
  const isSeason = $derived(game.stakes === 'season');
  const id = $props.id();

  async function open(room: Omit<NewRoom, 'game'>): Promise<void> {
    const ticket = await api
      .create({ game: game.id, ...room }, keepsakes.serverKey())
      .catch((error: unknown) => {
        if (error instanceof ApiError && error.status === 401) [dialog, locked] = [undefined, room];
        throw error;
      });
    keepsakes.keepSeat(ticket);
    route.go(roomPath(ticket.code));
  }

  function unlock(event: SubmitEvent): void {
    event.preventDefault();
    keepsakes.keepServerKey(key);
    void task.run(async () => locked && open(locked));
  }

  const playBot = (): Promise<void> =>
    task.run(() => open({ name: keepsakes.name() || 'Player', against: 'casual' }));
</script>

<article class="panel" aria-labelledby={id}>
  <img src={cover(game.id)} alt="" width="320" height="120" loading="lazy" />
  <div>
    <h2 {id}>{game.name}</h2>
    <p class="label">
      {players(game)} · {game.minutes < 120
        ? `${game.minutes} min`
        : `${Math.round(game.minutes / 60)} hours`}{isSeason && game.minutes < 120 ? ' or more' : ''}
    </p>
  </div>
  <p class="muted">{game.summary[0]}</p>
  {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
  <div class="actions">
    <button
      class="primary"
      disabled={task.busy}
      onclick={() => (isSeason && !keepsakes.name() ? (dialog = 'name') : playBot())}
    >
      {isSeason ? 'Play alone' : 'Play a bot'}
    </button>
    <button onclick={() => (dialog = 'invite')}>Invite</button>
    <button class="quiet" onclick={() => (dialog = 'rules')}>Rules</button>
  </div>
</article>

{#if dialog === 'rules'}
  <RulesDialog {game} onclose={() => (dialog = undefined)} />
{:else if dialog === 'name'}
  <Dialog title="Play {game.name} alone" onclose={() => (dialog = undefined)}>
    <NameForm action="Start" onname={(name) => open({ name, against: 'casual' })} />
  </Dialog>
{:else if dialog === 'invite'}
  <Dialog title="Invite to {game.name}" onclose={() => (dialog = undefined)}>
    <label class="row">
      <input type="checkbox" bind:checked={hosting} />I am the host, with a cast and a console
    </label>
    <NameForm
      action="Open a room"
      onname={(name) => open({ name, hosting, terms: { tempo: isSeason ? 'evening' : 'show' } })}
    />
  </Dialog>
{:else if locked}
  <Dialog title="This server has a key" onclose={() => (locked = undefined)}>
    <form class="stack" onsubmit={unlock}>
      <label>
        Ask whoever runs it for the key <input type="password" bind:value={key} pattern="[!-~]+" required />
      </label>
      {#if task.error && key}<p class="error" role="alert">{task.error}</p>{/if}
      <button class="primary" disabled={task.busy}>Go on</button>
    </form>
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
