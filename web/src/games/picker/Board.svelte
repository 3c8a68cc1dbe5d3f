<!-- Two players choose their game: by agreement, or by bans and a draw. -->
<script lang="ts">
  import { cover, OWN_GAME } from '..';
  import { Act, Confirm, count, Draft, Pick, Seat, Stages, type BoardProps } from '../../kit';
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

  function state(number: number): { note: string; isOut: boolean } {
    const [plays, banner] = [
      stock.plays[number - 1],
      view.banned.findIndex((games) => games.includes(number)),
    ];
    if (banner >= 0) return { note: `Banned by ${table.names([banner])}`, isOut: true };
    if (number === proposal) return { note: 'Proposed', isOut: false };
    if (!plays) return { note: `${titles[number - 1].minutes} min`, isOut: false };
    return plays === 1 && slots && verb === 'propose'
      ? { note: 'Once more', isOut: false }
      : { note: plays > 2 ? 'Left out' : 'Played', isOut: true };
  }

  const caption = $derived.by(() => {
    if (phase.type === 'banning') return 'One of the games that are not banned will be drawn.';
    if (proposal && table.every('proposed').length > 1)
      return `${table.does(view.turn ^ 1, 'propose')} ${titles[proposal - 1].name} instead.`;
    if (proposal) return `${table.does(view.turn ^ 1, 'propose')} ${titles[proposal - 1].name}.`;
    return isYours
      ? 'Propose a game. If you both pass, you ban some and one is drawn.'
      : 'The two agree on a game, or else ban some and have one drawn.';
  });
</script>

<Stages stages={['Agree', 'Or ban', 'And draw']} at={['agreeing', 'banning', 'over'].indexOf(phase.type)} />
<div class="face-off">
  {#each [table.near, table.far] as seat (seat)}
    <Seat
      {table}
      {seat}
      compact
      aside={phase.type === 'banning' ? count(phase.left[seat], 'ban') : undefined}
    />
  {/each}
</div>
<div class="felt pool" role="group" aria-label="The pool">
  {#each titles as { id, name }, at (at)}
    {const { note, isOut } = $derived(state(at + 1))}
    <Pick {draft} value={at + 1}>
      <span class={['game', { out: isOut, proposed: at + 1 === proposal }]}>
        <img src={cover(id) ?? cover(OWN_GAME)} alt="" width="320" height="120" />
        <b>{name}</b>
        <span>{note}</span>
      </span>
    </Pick>
  {/each}
</div>
<div class="stack pinned">
  <p class="caption small" aria-live="polite">{draft.value() ? '' : caption} {summary}</p>
  {#if isYours}
    <div class="actions">
      <Act {table} verb="pass">{proposal ? 'No' : 'Pass'}</Act>
      {#if proposal && [undefined, proposal].includes(draft.value())}
        <Act {table} verb="propose GAME" values={[proposal]} primary>
          Agree to {titles[proposal - 1].name}
        </Act>
      {:else}
        <Confirm {draft} idle="Tap a game to {verb}">
          {verb === 'ban' ? 'Ban' : 'Propose'}
          {chosen?.name}
        </Confirm>
      {/if}
    </div>
  {/if}
</div>
{#if stock.plays.includes(1) && stock.replays && slots !== undefined}
  <p class="small muted centred">
    {slots ? `You can agree to repeat ${count(slots, 'more game')}.` : 'No more games can be repeated.'}
  </p>
{/if}

<style>
  .pool {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(6rem, 22%), 1fr));
    padding: 0.4rem;
  }

  .pinned {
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
