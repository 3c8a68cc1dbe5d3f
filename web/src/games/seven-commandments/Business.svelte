<!-- What a player can do with chips, wild cards and their personal bill. -->
<script lang="ts">
  import { Act, Confirm, Draft, Pick, type Table } from '../../kit';
  import { t } from '../../wording';
  import Chip from './Chip.svelte';
  import { COLOURS } from './constants.gen';
  import type { Colour, Types } from './types.gen';
  import { tokenName } from './words';

  let { table, chips }: { table: Table<Types>; chips: Colour[] } = $props();

  const SIDE_MOVES = [
    'name COLOUR',
    'target SEAT',
    'exchange CHIPS for COLOUR',
    'cash in for COLOUR',
    'share with SEAT',
  ] as const;
  const others = $derived(
    table
      .side('competitors')
      .filter((seat) => seat !== table.you)
      .map((seat) => table.name(seat)),
  );
  const hand = new Draft(() => table, 'hand COLOUR to SEAT', [1, 1]);
  const exchange = new Draft(() => table, 'exchange CHIPS for COLOUR', [3]);
  const onsent = (): void => exchange.clear();
</script>

{#snippet colours(title: string, verb: 'take COLOUR' | 'name COLOUR' | 'cash in for COLOUR')}
  {#if table.offers(verb)}
    <div class="row small" role="group" aria-label={title}>
      <b>{title}</b>
      {#each COLOURS as kind (kind)}<Act {table} {verb} values={[kind]} {onsent}><Chip {kind} /></Act>{/each}
    </div>
  {/if}
{/snippet}

{#snippet players(title: string, verb: 'target SEAT' | 'share with SEAT')}
  {#if table.offers(verb)}
    <div class="row small" role="group" aria-label={title}>
      <b>{title}</b>
      {#each others as name (name)}<Act {table} {verb} values={[name]} {onsent}>{name}</Act>{/each}
    </div>
  {/if}
{/snippet}

{@render colours(t('take'), 'take COLOUR')}
{#if table.offers('hand COLOUR to SEAT')}
  <div class="row small" role="group" aria-label={t('give-away')}>
    <b>{t('give-what')}</b>
    {#each new Set(chips) as kind (kind)}<Pick draft={hand} value={kind}><Chip {kind} /></Pick>{/each}
    <b>{t('give-whom')}</b>
    {#each others as name (name)}<Pick draft={hand} at={1} value={name}>{name}</Pick>{/each}
  </div>
  <Confirm draft={hand} idle={t('tap-both')}>{t('give', { name: hand.value(1) ?? '' })}</Confirm>
{/if}
{#if SIDE_MOVES.some((verb) => table.offers(verb))}
  <details class="moves">
    <summary>
      {table.offers('name COLOUR') || table.offers('target SEAT')
        ? t('change-or-exchange')
        : t('exchange-or-give')}
    </summary>
    <div class="stack">
      {@render colours(t('fill-blank'), 'name COLOUR')}
      {@render players(t('fill-blank'), 'target SEAT')}
      {#if table.offers('exchange CHIPS for COLOUR')}
        <div class="row small">
          <b>{t('exchange-what')}</b>
          {#each new Set(chips) as kind (kind)}<button onclick={() => exchange.add(0, kind)}>
              <Chip {kind} />
            </button>{/each}
          <button class="quiet" onclick={() => exchange.clear()}>
            {exchange.values().map(tokenName).join(', ') || t('none-yet')} ✕
          </button>
        </div>
        <div class="row small" role="group" aria-label={t('exchange-for')}>
          <b>{t('exchange-for')}</b>
          {#each COLOURS as kind (kind)}
            <Act {table} verb="exchange CHIPS for COLOUR" values={[exchange.values(), kind]} {onsent}>
              <Chip {kind} />
            </Act>
          {/each}
        </div>
      {/if}
      {@render colours(t('cash-in'), 'cash in for COLOUR')}
      {@render players(t('share'), 'share with SEAT')}
    </div>
  </details>
{/if}

<style>
  .row {
    gap: 0.3rem;
  }

  .row :global(button) {
    padding-inline: 0.4rem;
  }

  summary {
    padding-block: 0.2rem;
    font-size: 0.9rem;
  }
</style>
