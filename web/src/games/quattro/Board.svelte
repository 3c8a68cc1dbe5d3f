<script lang="ts">
  import { Act, Confirm, Draft, Person, Pick, Seat, type BoardProps } from '../../kit';
  import { Rich, slot, t } from '../../wording';
  import Suited from './Suited.svelte';
  import type { Types } from './types.gen';

  let { view, before, table }: BoardProps<Types> = $props();
  const showdown = $derived(table.revealing('showdown'));
  const { stage, turn, helper } = $derived(view);
  const { near, far, you } = $derived(table);
  const isHelper = $derived(you !== null && you > 1);

  const verb = $derived.by(() => {
    if (stage === 'showing') return 'show CARD';
    if (stage === 'answering') return 'return CARD';
    return stage === 'looking' ? 'look at SEAT' : 'trade CARD with SEAT';
  });
  const draft = $derived(new Draft(() => table, verb, verb === 'trade CARD with SEAT' ? [1, 1] : [1]));
  const helperSlot = $derived(verb === 'trade CARD with SEAT' ? 1 : 0);
  const traded = $derived(table.latest('traded', 'shown'));

  const shown = (seat: number): string[] => showdown?.hands[seat] ?? view.shown[seat];
  const unshown = (seat: number): number => (view.hand_size ? view.hand_size - shown(seat).length : 0);
  function hidden(seat: number): (string | null)[] {
    const own = showdown ? [] : view.hands[seat].filter((card) => !shown(seat).includes(card));
    return own.length ? own.toReversed() : Array<null>(unshown(seat)).fill(null);
  }

  /** What the player has seen in a helper's hand, or else been told is there. */
  function known(seat: number): { cards: string[]; isSaid: boolean } {
    const cards = view.hands[seat].length ? view.hands[seat] : view.noted[seat];
    const said = view.visited[near].includes(seat) ? undefined : table.lastClaim(seat, 'holding CARD')?.[0];
    return cards.length || !said ? { cards, isSaid: false } : { cards: [said], isSaid: true };
  }
  const tradesLeft = (trades: number): string =>
    view.must_trade && trades ? t('trades-owed', { trades }) : t('trades-left', { trades });
  function visitors(seat: number): string {
    const both = [near, far].filter((by) => (showdown ? before : view).visited[by].includes(seat));
    return both.length > 1 ? t('met-both') : both.length ? t('met', { seat: table.who(both) }) : '';
  }

  const caption = $derived(
    {
      redrawing: t('redrawing'),
      looking: t('looking'),
      talking: t('talking', { isHelper }),
      showing: t('showing'),
      trading: t('trading', { seat: table.who(turn), must: !!view.must_trade && view.trades_left[turn] > 0 }),
      answering: t('answering', { helper: table.who(helper ?? 0), seat: table.who(turn) }),
    }[stage],
  );
</script>

{#snippet competitor(seat: number)}
  <Seat {table} {seat} aside={tradesLeft(view.trades_left[seat])} />
  <div
    class={['hand', { far: seat !== you }]}
    role="group"
    aria-label={t('cards-of', { name: table.name(seat) })}
  >
    {#each shown(seat) as card (card)}<span class="locked arrives">
        <Suited {card} /><span class="label">{t('shown')}</span>
      </span>{/each}
    {#each hidden(seat) as card, at (card ?? at)}
      {#if card && seat === you}
        <span class="arrives">
          <Pick
            {draft}
            value={card}
            enabled={stage !== 'looking' && (draft.allows(0, [card]) || table.can('zero CARD', card))}
          >
            <Suited {card} />
          </Pick>
        </span>
      {:else}<span class="locked"><Suited {card} /></span>{/if}
    {/each}
  </div>
{/snippet}

{@render competitor(far)}
<div class="felt">
  <div class="helpers huddle" role="group" aria-label={t('helpers')}>
    {#each table.side('helpers') as seat (seat)}
      {const { cards, isSaid } = $derived(known(seat))}
      <div class={{ spent: view.visited[near].includes(seat) }}>
        <Pick {draft} at={helperSlot} value={table.name(seat)}>
          <Person {table} {seat} note={visitors(seat)} />
        </Pick>
        {#if cards.length && seat !== you}<span class="noted">
            {#if isSaid}<i>{t('says')}</i>{/if}{#each cards as card (card)}<Suited {card} />{/each}
          </span>{/if}
      </div>
    {/each}
  </div>
  {#if !table.over}<p class="caption small">{showdown ? t('last-cards') : caption}</p>{/if}
</div>
{@render competitor(near)}

{#if isHelper && you !== null && view.hands[you].length}
  <div class="row centred own" role="group" aria-label={t('your-cards')}>
    <span class="label">{t('yours')}</span>
    {#each view.hands[you] as card (card)}<Pick {draft} value={card}><Suited {card} /></Pick>{/each}
    {#if view.offered}<span class="label">{t('offered')}</span><Suited card={view.offered} />{/if}
  </div>
{/if}

{#if table.offers('keep')}
  <div class="actions">
    <Act {table} verb="redraw">{t('redraw', { left: view.redraws_left[near] })}</Act>
    <Act {table} verb="keep" primary>{t('keep')}</Act>
  </div>
{:else if stage === 'trading' && table.isAwaited(you)}
  <div class="actions wrapping">
    <Act {table} verb="stop" optional>{unshown(near) > 1 ? t('stop') : t('stand')}</Act>
    {#if table.offers('zero CARD')}<Act {table} verb="zero CARD" values={[draft.value()]}>
        {t('zero')}
      </Act>{/if}
    {#if table.offers('trade CARD with SEAT')}<Confirm {draft} idle={t('tap-both')}>
        {t('trade', { name: draft.value(1) ?? '' })}
      </Confirm>{/if}
  </div>
{:else if table.offers(verb)}
  <Confirm
    {draft}
    idle={verb === 'look at SEAT' ? t('tap-helper') : table.mine(view.sealed) ? t('sealed') : t('tap-card')}
  >
    {verb === 'look at SEAT'
      ? t('look', { name: draft.value() ?? '' })
      : verb === 'show CARD'
        ? t('show')
        : t('give')}
  </Confirm>
{/if}
{#if traded && !table.over}
  <p class="row centred small muted noted">
    <Rich text={t('last-trade', { gave: slot('gave'), got: slot('got') })}>
      {#snippet gave()}<Suited card={traded.gave} />{/snippet}{#snippet got()}<Suited
          card={traded.got}
        />{/snippet}
    </Rich>
  </p>
{/if}

<style>
  .hand {
    --size: clamp(3.1rem, 11cqi, 4.4rem);
    display: flex;
    justify-content: center;
    align-items: start;
  }

  .far,
  .own {
    --size: clamp(2.1rem, 7cqi, 3.2rem);
  }

  .locked {
    display: grid;
    justify-items: center;
    padding: 5px 5px 0;
    line-height: 1.2;
  }

  .far .label {
    display: none;
  }

  .felt {
    padding: 0.3rem;
  }

  .helpers {
    --size: clamp(2rem, 6cqi, 2.6rem);
  }

  .helpers > div {
    display: inline-grid;
    justify-items: center;
    align-content: start;
  }

  .helpers :global(button) {
    padding: 0;
  }

  .spent {
    --tint: #000;
  }

  .noted {
    --size: max(0.95rem, var(--smallest-text, 0px) * 1.4);
    display: flex;
    gap: 1px;
    align-items: center;
    font-size: 0.72rem;
  }

  .wrapping {
    flex-wrap: wrap;
  }
</style>
