<!-- Two players choose their game: by agreement, or by bans and a draw. -->
<script lang="ts">
  import { cover, OWN_GAME } from '..';
  import { Act, Confirm, Draft, Pick, Seat, Stages, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import type { Title, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { phase, stock, titles } = $derived(view);
  const verb = $derived(phase.type === 'banning' ? 'ban' : 'propose');
  const draft = $derived(new Draft(() => table, `${verb} GAME` as const));
  const proposal = $derived(phase.type === 'agreeing' ? phase.proposal : null);
  const slots = $derived(stock.replays_left);
  const isYours = $derived(view.turn === table.you && table.playing);
  const chosen = $derived(titles[Number(draft.value() ?? proposal) - 1] as Title | undefined);
  const summary = $derived(table.games.find(({ id }) => id === chosen?.id)?.summary[0]);

  /** The view has the names only in English. */
  const nameOf = ({ id, name }: Title): string => table.games.find((game) => game.id === id)?.name ?? name;

  function state(number: number): { note: string; isOut: boolean } {
    const [plays, banner] = [
      stock.plays[number - 1],
      view.banned.findIndex((games) => games.includes(number)),
    ];
    if (banner >= 0) return { note: t('banned-by', { seat: table.who(banner) }), isOut: true };
    if (number === proposal) return { note: t('proposed'), isOut: false };
    if (!plays) return { note: t('minutes', { n: titles[number - 1].minutes }), isOut: false };
    return plays === 1 && slots && verb === 'propose'
      ? { note: t('once-more'), isOut: false }
      : { note: plays > 2 ? t('left-out') : t('played'), isOut: true };
  }

  const caption = $derived.by(() => {
    if (phase.type === 'banning') return t('banning');
    if (!proposal) return isYours ? t('propose-a-game') : t('agreeing');
    const [seat, game] = [table.who(view.turn ^ 1), nameOf(titles[proposal - 1])];
    return table.every('proposed').length > 1
      ? t('proposes-instead', { seat, game })
      : t('proposes', { seat, game });
  });
</script>

<Stages
  stages={[t('stage-agree'), t('stage-ban'), t('stage-draw')]}
  at={['agreeing', 'banning', 'over'].indexOf(phase.type)}
/>
<div class="face-off">
  {#each [table.near, table.far] as seat (seat)}
    <Seat
      {table}
      {seat}
      compact
      aside={phase.type === 'banning' ? t('bans', { n: phase.left[seat] }) : undefined}
    />
  {/each}
</div>
<div class="felt pool" role="group" aria-label={t('pool')}>
  {#each titles as title, at (at)}
    {const { note, isOut } = $derived(state(at + 1))}
    <Pick {draft} value={at + 1}>
      <span class={['game', { out: isOut, proposed: at + 1 === proposal }]}>
        <img src={cover(title.id) ?? cover(OWN_GAME)} alt="" width="320" height="120" />
        <b>{nameOf(title)}</b>
        <span>{note}</span>
      </span>
    </Pick>
  {/each}
</div>
<div class="stack controls">
  <p class="caption small" aria-live="polite">{draft.value() ? '' : caption} {summary}</p>
  {#if isYours}
    <div class="actions">
      <Act {table} verb="pass">{proposal ? t('decline') : t('pass')}</Act>
      {#if proposal && [undefined, proposal].includes(draft.value())}
        <Act {table} verb="propose GAME" values={[proposal]} primary>
          {t('agree', { game: nameOf(titles[proposal - 1]) })}
        </Act>
      {:else}
        <Confirm {draft} idle={t('tap-game', { verb })}>
          {t('confirm', { verb, game: chosen ? nameOf(chosen) : '' })}
        </Confirm>
      {/if}
    </div>
  {/if}
</div>
{#if stock.plays.includes(1) && stock.replays && slots !== undefined}
  <p class="small muted centred">
    {t('repeats-left', { n: slots })}
  </p>
{/if}

<style>
  .pool {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(6rem, 22%), 1fr));
    padding: 0.4rem;
  }

  .controls {
    gap: 0.3rem;
  }

  .game {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.3rem 0.1rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: #0007;
    font-size: clamp(0.72rem, 2.6cqi, 0.95rem);
    line-height: 1.25;
  }

  img {
    width: 100%;
    height: auto;
  }

  .game span {
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 400;
  }

  .proposed {
    border-color: var(--brass);
    background: #3a2f1a;
  }

  .proposed span {
    color: var(--brass);
  }

  .out img {
    opacity: 0.2;
  }

  .out b {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
