<!-- The track with the controls for one purse, or for a confined pair's two. -->
<script lang="ts">
  import { Confirm, Draft, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import { HORSES } from './constants.gen';
  import Track from './Track.svelte';
  import type { Types } from './types.gen';

  let { view, table }: Omit<BoardProps<Types>, 'before'> = $props();
  const isConfined = $derived(view.rooms.length > 0);
  /** Whose chips the viewer deals with: the competitor's first. */
  const owners = $derived(
    table.you === null ? [] : table.everyone.filter((seat) => table.seats[seat].backs === table.near),
  );
  const verb = $derived(
    !isConfined
      ? 'bet HORSES'
      : table.you === table.near
        ? 'order HORSES and HORSES'
        : 'place HORSES and HORSES',
  );
  const draft = $derived(new Draft(() => table, verb, isConfined ? [Infinity, Infinity] : [Infinity]));
  let at = $state(0);

  const purses = $derived(owners.map((seat) => view.purses[seat]));
  const sealed = $derived(purses.at(at)?.sealed);
  const chips = $derived(owners.flatMap((_, slot) => draft.values(slot)).length);
  const isOpen = $derived(table.offers(verb));
  const openHorses = $derived(HORSES.filter((horse) => draft.allows(at, [horse])).length);
  const ordered = $derived(purses.flatMap((purse) => purse?.ordered ?? []).length);
  const sealedChips = $derived(purses.flatMap((purse) => purse?.sealed ?? []).length);
  const ran = $derived(table.revealing('ran'));
</script>

<div class="felt">
  <Track
    isWatching={table.you === null}
    {view}
    staked={purses.at(at)?.staked ?? []}
    adding={isOpen && chips ? draft.values(at) : (sealed ?? [])}
    canBack={(horse) => draft.allows(at, [...draft.values(at), horse])}
    onback={(horse) => draft.add(at, horse)}
  />
  <p class={['caption', ran ? 'verdict' : 'muted small']}>
    {#if ran}
      {t('round', { n: ran.round })}
    {:else if !view.run.length}
      {t('not-open')}
    {:else if isOpen && !purses.at(at)?.chips}
      {t('no-chips')}
    {:else if isOpen}
      {t('hint', { n: view.limit })}
      {#if openHorses > 0 && openHorses < HORSES.length}{t('some-closed')}{/if}
    {/if}
  </p>
</div>

{#if table.playing && isConfined}
  <div class="actions" role="group" aria-label={t('whose-chips')}>
    {#each owners as seat, slot (seat)}
      <button aria-pressed={at === slot} onclick={() => (at = slot)}>
        {t('purse', { seat: table.who(seat), n: (purses[slot]?.chips ?? 0) - draft.values(slot).length })}
      </button>
    {/each}
  </div>
  <p class="muted small centred">
    {t('two-purses')}
  </p>
{/if}
{#if isOpen}
  <div class="actions">
    {#if chips}
      <button onclick={() => draft.clear()}>{t('clear')}</button>
    {:else if verb === 'place HORSES and HORSES' && ordered}
      <button onclick={() => purses.forEach((purse, slot) => draft.set(slot, purse?.ordered ?? []))}>
        {t('as-ordered')}
      </button>
    {/if}
    {#if sealed && !chips}
      <button class="primary" disabled>{t('sealed', { n: sealedChips })}</button>
      {#if sealedChips}<button class="quiet" onclick={() => draft.send()}>{t('take-back')}</button>{/if}
    {:else}
      <Confirm {draft}>
        {chips
          ? verb === 'order HORSES and HORSES'
            ? t('order', { n: chips })
            : t('bet', { n: chips })
          : t('no-bet')}
      </Confirm>
    {/if}
  </div>
{/if}

<style>
  .felt {
    display: grid;
    padding: 0.5rem 0.5rem 0.2rem;
  }

  .caption {
    height: 1.5rem;
  }
</style>
