<!-- Where the season has got to, and the way to its record. -->
<script lang="ts">
  import type { Listing, Programme } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { t } from '../wording';
  import { heading, isSeries, placing } from './programme';
  import Record from './Record.svelte';

  interface Props {
    programme: Programme;
    games: Listing[];
    inSuspense: boolean;
    /** Given to the only person in a season, who need not watch once they are out. */
    onskip?: () => void;
  }

  let { programme, games, inSuspense, onskip }: Props = $props();
  let isOpen = $state(false);
  let isSkipping = $state(false);
  const isOut = $derived(programme.eliminated.some((seat) => seat === programme.you));
  const isFarewell = $derived(
    !inSuspense &&
      programme.act === 'death-match' &&
      programme.eliminated.at(programme.episode) === programme.you,
  );
</script>

<button class="quiet bar" onclick={() => (isOpen = true)}>
  <span class="label">{heading(programme)}</span>
  <span class="small">{t('title', { isSeries: isSeries(programme) })}</span>
</button>
{#if isFarewell && programme.you !== null}
  <section class="panel stack centred arrives" aria-label={t('farewell')}>
    <h2>{t('you-are-out', { place: placing(programme, programme.you) ?? '' })}</h2>
    {#if programme.episode + 1 < programme.episodes.length || programme.finale.length}
      <p class="small">{t('stay-on')}</p>
      {#if onskip}<button onclick={() => (isSkipping = true)}>{t('or-skip')}</button>{/if}
    {/if}
  </section>
{:else if isOut && onskip && programme.is_interval}
  <button class="quiet bar skip small" onclick={() => (isSkipping = true)}>{t('skip')}</button>
{/if}
{#if isSkipping}
  <Dialog title={t('skip-question')} onclose={() => (isSkipping = false)}>
    <p>{t('skip-warning')}</p>
    <button class="primary" onclick={onskip}>{t('skip-confirm')}</button>
  </Dialog>
{:else if isOpen}
  <Dialog title={t('so-far', { isSeries: isSeries(programme) })} onclose={() => (isOpen = false)}>
    <Record {programme} {games} />
  </Dialog>
{/if}

<style>
  .bar {
    justify-content: space-between;
    min-height: 28px;
    margin-block: -0.5rem -0.4rem;
    padding: 0 0.25rem;
    text-align: left;
  }

  .skip {
    justify-self: end;
  }

  .bar .small {
    white-space: nowrap;
  }
</style>
