<!-- Signs this device in, by a link's secret or a typed code. It first says as whom, and spends nothing without a tap. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { player } from '../api/player.svelte';
  import { call } from '../api/request';
  import type { Profile } from '../api/responses.gen';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';
  import { signIn } from './session';

  /** Without a link's `secret`, it asks for a code. */
  let { secret }: { secret?: string } = $props();
  let typed = $state('');
  let found = $state.raw<{ secret: string; name: string }>();
  const ownName = $derived(player.view?.name || t('nameless'));
  const task = new Task();

  const lookUp = (secret: string): Promise<void> =>
    task.run(async () => {
      const { name } = await call<Profile>('/me/sign-in/preview', { method: 'POST', body: { secret } });
      found = { secret, name: name || t('nameless') };
    });

  onMount(() => {
    if (secret) void lookUp(secret);
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // An installed page has no address bar, so a whole link can be pasted here.
    void lookUp(typed.slice(typed.lastIndexOf('=') + 1));
  }
</script>

{#snippet choice(secret: string, combine: boolean, label: string, isPrimary = false)}
  <button
    class={{ primary: isPrimary }}
    disabled={task.busy}
    onclick={() => task.run(() => signIn({ secret, combine }))}
  >
    {label}
  </button>
{/snippet}

{#if found}
  <p>{t('sign-in-help', { name: found.name })}</p>
  <p class="small"><b>{t('only-your-own')}</b> {t('only-your-own-why')}</p>
  {#if secret}<p class="muted small">{t('chat-app-advice')}</p>{/if}
  <Mishap {task} />
  {#if player.view?.places.length && player.view.has_one_way_in}
    <p>{t('has-own-matches', { name: ownName })}</p>
    {@render choice(found.secret, true, t('combine'))}
    {@render choice(found.secret, false, t('leave-behind'))}
  {:else}
    {#if player.view?.places.length}<p class="muted small">{t('leaves-player', { name: ownName })}</p>{/if}
    {@render choice(found.secret, false, t('sign-in', { name: found.name }), true)}
  {/if}
  <a class="button quiet" href="/">{t('cancel')}</a>
{:else if !secret || task.error}
  <form class="stack" onsubmit={submit}>
    <p>{t('code-help')}</p>
    <label>
      {t('code-or-link')}
      <input bind:value={typed} required autocapitalize="characters" autocomplete="off" spellcheck="false" />
    </label>
    <Mishap {task} />
    <button class="primary" disabled={task.busy}>{t('next')}</button>
  </form>
{/if}
