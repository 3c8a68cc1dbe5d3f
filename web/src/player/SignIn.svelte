<!-- Signs this device in, by a link's secret or a typed code. Nothing is spent without a tap. -->
<script lang="ts">
  import { player } from '../api/player.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';
  import { signIn } from './session';

  /** Without a `secret`, it asks for a code. */
  let { secret }: { secret?: string } = $props();
  let typed = $state('');
  let combine = $state(true);
  const places = $derived(player.view?.places.length ?? 0);
  const task = new Task();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // An installed page has no address bar, so a whole link can be pasted here.
    void task.run(() =>
      signIn({ secret: secret ?? typed.split('=').at(-1) ?? '', combine: combine && places > 0 }),
    );
  }
</script>

<form class="stack" onsubmit={submit}>
  {#if secret}
    <p>{t('sign-in-help')}</p>
  {:else}
    <p>{t('code-help')}</p>
    <label>
      {t('code-or-link')}
      <input bind:value={typed} required autocapitalize="characters" autocomplete="off" spellcheck="false" />
    </label>
  {/if}
  {#if places}
    <label class="tick">
      <input type="checkbox" bind:checked={combine} />
      <span>
        {t('combine')}<br />
        <span class="muted small">{combine ? t('combine-help') : t('leave-behind-help')}</span>
      </span>
    </label>
  {/if}
  <p class="small"><b>{t('only-your-own')}</b> {t('only-your-own-why')}</p>
  <Mishap {task} />
  <button class="primary" disabled={task.busy}>{t('sign-in')}</button>
</form>
