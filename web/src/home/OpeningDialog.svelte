<!-- Asks for what a new room still needs: a name, and perhaps a length. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import NameForm from '../shell/NameForm.svelte';
  import { duration } from '../shell/tempos';
  import { t } from '../wording';
  import { isTimed, openRoom, playAlone, type Wish } from './opening.svelte';

  let { onclose, ...wish }: Wish & { onclose: () => void } = $props();
  const { game, company } = $derived(wish);
  const aloneTitle = $derived(
    game.variants.find(({ id }) => id === wish.variant)?.name ?? t('play-alone-title', { game: game.name }),
  );
  const isAlone = $derived(company === 'bots');
  let hosting = $derived(company === 'hosted');
  let minutes = $state(60);

  function open(name: string): Promise<void> {
    const options: Record<string, string> = isTimed(wish) ? { minutes: String(minutes) } : {};
    if (isAlone) return playAlone(wish, name, options);
    const tempo = game.stakes === 'season' ? 'evening' : 'show';
    return openRoom({ game: game.id, name, hosting, terms: { tempo, options } });
  }
</script>

<Dialog title={isAlone ? aloneTitle : t('invite-title', { game: game.name })} {onclose}>
  <NameForm action={isAlone ? t('start') : t('open-room')} onname={open}>
    {#if isAlone}<p class="muted small">{t('season-waits')}</p>{/if}
    {#if isTimed(wish)}
      <label>
        {t('how-long')}
        <select bind:value={minutes}>
          {#each [30, 60, 120, 180, 240] as choice (choice)}<option value={choice}>
              {duration(choice)}
            </option>{/each}
        </select>
      </label>
    {/if}
    {#if !isAlone}
      <label class="tick">
        <input type="checkbox" bind:checked={hosting} />
        <span>{t('hosting-choice')}<br /><span class="muted small">{t('hosting-help')}</span></span>
      </label>
    {/if}
  </NameForm>
</Dialog>
