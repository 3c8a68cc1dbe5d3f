<!-- For a player who is out of the season: their place, and the ways to retry or to skip the rest. -->
<script lang="ts">
  import type { Programme } from '../api/responses.gen';
  import Dialog from '../kit/Dialog.svelte';
  import { Sure, type Table } from '../kit';
  import type { Types } from '../games/briefing/types.gen';
  import { t } from '../wording';
  import { placing } from './programme';

  interface Props {
    programme: Programme;
    /** Its prompt is the recap's, whichever game is on show. */
    table: Table;
    /** Given to the only person in a season, who need not watch once they are out. */
    onskip?: () => void;
  }

  let { programme, table, onskip }: Props = $props();
  let isSkipping = $state(false);
  const recap = $derived(table as Table<Types>);
  const isOut = $derived(programme.eliminated.some((seat) => seat === programme.you));
  const isFarewell = $derived(
    !table.inSuspense &&
      programme.act === 'death-match' &&
      programme.eliminated.at(programme.episode) === programme.you,
  );
</script>

{#if isFarewell && programme.you !== null}
  <section class="panel stack centred arrives" aria-label={t('farewell')}>
    <h2>{t('you-are-out', { place: placing(programme, programme.you) ?? '' })}</h2>
    {#if recap.offers('retry')}
      <Sure table={recap} verb="retry" title={t('retry')} warning={t('retry-warning')} primary />
    {/if}
    {#if programme.episode + 1 < programme.episodes.length || programme.finale.length}
      <p class="small">{t('stay-on')}</p>
      {#if onskip}<button onclick={() => (isSkipping = true)}>{t('or-skip')}</button>{/if}
    {/if}
  </section>
{:else if isOut && onskip && programme.is_interval}
  <button class="quiet skip small" onclick={() => (isSkipping = true)}>{t('skip')}</button>
{/if}
{#if isSkipping}
  <Dialog title={t('skip-question')} onclose={() => (isSkipping = false)}>
    <p>{t('skip-warning')}</p>
    <button class="primary" onclick={onskip}>{t('skip-confirm')}</button>
  </Dialog>
{/if}

<style>
  .skip {
    justify-self: end;
    min-height: 28px;
    padding: 0 0.25rem;
  }
</style>
