<script lang="ts">
  import { Act, copies, Dialog, Sure, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Business from './Business.svelte';
  import Chip from './Chip.svelte';
  import Drafting from './Drafting.svelte';
  import type { Types } from './types.gen';
  import { billInWords } from './words';

  let { view, before, table }: BoardProps<Types> = $props();
  const voted = $derived(table.revealing('voted'));
  const { stage, senate } = $derived(view);
  const motion = $derived(voted ? before.on_floor : stage === 'voting' ? view.on_floor : null);
  const own = $derived(table.mine(senate.members));
  const bill = $derived(table.mine(view.personal));
  const vote = $derived(table.mine(view.votes));
  const total = (seat: number): number => view.sums[seat].lines.reduce((sum, { points }) => sum + points, 0);
  const price = $derived(own?.wilds ? t('costs-wild') : t('costs-chips'));
  const tablets = $derived(senate.tablets.map(({ bill }) => billInWords(bill)));
  const blanks = $derived(view.most_tablets ? view.most_tablets - tablets.length : 0);
  let explained = $state<number>();
  let drafting = $state(false);

  const caption = $derived(
    {
      opening:
        bill && table.you !== null
          ? t('opening', { bill: view.sums[table.you].lines.at(-1)?.words ?? '' })
          : t('opening-for-others'),
      proposing: t('proposing', { seat: table.who(view.proposer) }),
      voting: table.offers('approve') ? t('voting') : '',
      settling: t('settling'),
      closing: table.over ? '' : t('closing'),
    }[stage],
  );

  const timeLeft = $derived.by(() => {
    const { bills_left: bills, minutes_left: minutes } = view;
    // A replay from before the limit of bills was in the view does not have it.
    if (bills === undefined) return table.isTimed ? t('minutes-left', { minutes }) : '';
    return table.isTimed ? t('bills-or-minutes-left', { bills, minutes }) : t('bills-left', { bills });
  });
</script>

{#snippet sum(seat: number)}
  <ul class="plain-list small sum">
    {#each view.sums[seat].lines as { words, points }, at (at)}<li>
        <span>{words}</span><b>{points}</b>
      </li>{/each}
    <li class="total"><span>{table.over ? t('final-score') : t('total')}</span><b>{total(seat)}</b></li>
  </ul>
{/snippet}

<div class="felt stack">
  <ol class="plain-list tablets" aria-label={t('tablets')}>
    {#each tablets as words (words)}<li class="arrives">{words}</li>{/each}
    {#if blanks}<li class="blank">{t('blank-tablets', { blanks })}</li>{/if}
  </ol>
  {#if motion}
    <div class="motion arrives">
      <span class="label">{t('proposed', { seat: table.who(before.proposer) })}</span>
      <b>{billInWords(motion.bill)}</b>
    </div>
  {/if}
  {#if voted}
    <p class="caption verdict">{t('verdict', { passed: voted.passed })}</p>
  {:else if !table.over}
    <p class="caption small">
      {caption}
      {#if stage === 'proposing' || stage === 'voting'}<span class="muted">
          {view.is_last_round ? t('last-round') : timeLeft}
        </span>{/if}
    </p>
  {/if}
</div>

{#if table.offers('pass')}
  <div class="actions">
    <Act {table} verb="pass">{t('pass')}</Act>
    <button
      class="primary"
      data-leads-to="propose"
      disabled={table.inSuspense}
      onclick={() => (drafting = true)}
    >
      {t('draft')}
    </button>
  </div>
  {#if drafting}<Drafting {table} onclose={() => (drafting = false)} />{/if}
{:else if table.offers('approve')}
  <div class="actions">
    <Act {table} verb="approve" chosen={vote === 'approve'}>{t('approve')}</Act>
    <Act {table} verb="oppose" chosen={vote === 'oppose'}>{t('oppose')}</Act>
    <Sure
      {table}
      verb="sign"
      title={t('sign')}
      warning="{t('sign-warning')} {price}"
      chosen={vote === 'sign'}
    />
    <Sure
      {table}
      verb="veto"
      title={t('veto')}
      warning="{t('veto-warning')} {price}"
      chosen={vote === 'veto'}
    />
  </div>
{/if}
{#if own && table.playing}<Business {table} chips={own.chips} />{/if}

<div class="members">
  {#each senate.members as { chips, wilds }, seat (seat)}
    <button
      class={{ own: seat === table.you }}
      disabled={table.you === null && !table.over}
      onclick={() => (explained = seat)}
    >
      <span class="head">
        <span class="name">{table.title(seat)}{table.isAwaited(seat) && !voted ? ' …' : ''}</span>
        {#if voted}<i class={voted.votes[seat]}>{t('vote', { vote: voted.votes[seat] })}</i>{:else}<b
            class="display"
          >
            {total(seat)}
          </b>{/if}
      </span>
      <span class="chips">
        {#each new Set(chips) as kind (kind)}<Chip {kind} copies={copies(chips, kind)} />{/each}
        {#if wilds}<Chip kind="wild" copies={wilds} />{/if}
      </span>
    </button>
  {/each}
</div>

{#if bill && table.you !== null}
  <div class="panel personal">
    <span class="label">{t('your-score', { charter: t('charter', { charter: bill.charter }) })}</span>
    {@render sum(table.you)}
  </div>
{/if}

{#if explained !== undefined}
  <Dialog title={t('score-of', { seat: table.who(explained) })} onclose={() => (explained = undefined)}>
    {@render sum(explained)}
    {#if !table.over}<p class="small muted">{t('score-is-partial')}</p>{/if}
  </Dialog>
{/if}

<style>
  .felt {
    gap: 0.3rem;
    padding: 0.5rem 0.5rem 0.2rem;
  }

  .tablets {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.2rem;
    font-size: clamp(max(0.66rem, 0.56rem / var(--scale, 1)), 2.1cqi, 0.85rem);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: normal;
  }

  .tablets li {
    display: grid;
    place-items: center;
    min-height: 3.8rem;
    padding: 0.55rem 0.15rem 0.2rem;
    border-radius: 1.6rem 1.6rem 3px 3px;
    background: linear-gradient(160deg, #d9d2c5, #aaa091);
    box-shadow: inset -2px -2px 0 #0004;
    color: #1c1215;
  }

  .tablets .blank {
    border: 1px dashed var(--brass-deep);
    background: none;
    box-shadow: none;
    color: var(--muted);
  }

  .motion {
    display: grid;
    padding: 0.3rem 0.6rem;
    border: 1px solid var(--brass);
    border-radius: 8px;
    background: #0007;
    text-align: center;
  }

  .members {
    --size: clamp(1.2rem, 4cqi, 1.7rem);
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.2rem;
  }

  .members button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    align-content: start;
    padding: 0.15rem 0.3rem 0.3rem;
    font-size: 0.85rem;
    opacity: 1;
  }

  .members .own {
    border-color: var(--ink);
  }

  .head,
  .sum li {
    display: flex;
    gap: 0.3rem;
    align-items: baseline;
    justify-content: space-between;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .head b {
    color: var(--brass);
    font-size: 1.05rem;
  }

  i {
    font-size: 0.72rem;
    color: var(--garnet-light);
    font-style: normal;
  }

  .approve,
  .sign {
    color: var(--good);
  }

  .chips {
    display: flex;
    gap: 1px;
    min-height: var(--size);
  }

  .personal {
    padding: 0.4rem 0.7rem;
  }

  .sum b {
    flex: none;
  }

  .total {
    border-top: 1px solid var(--line);
    color: var(--brass);
  }
</style>
