<script lang="ts">
  import { Act, Seat, Tile, type BoardProps } from '../../kit';
  import { Inquiry, Notepad } from '../../kit/questions';
  import { Rich, slot, t } from '../../wording';
  import { QUESTION_MENU } from './constants.gen';
  import Padlock from './Padlock.svelte';
  import type { Exchange, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const REPLIES = ['yes', 'no'] as const;
  const { near, far } = $derived(table);
  const askedBy = (seat: number): Exchange[] => view.exchanges.filter(({ by }) => by === seat);

  /** A password, or the places of it that guesses have confirmed. */
  const known = (seat: number): string =>
    view.passwords[seat] ??
    QUESTION_MENU.places
      .map((_, at) => askedBy(seat ^ 1).find(({ marks }) => marks[at])?.guess?.[at] ?? '?')
      .join('');
  /** Which question the player has marked as a range. */
  let rangeAt = $state(-1);
  const isRange = $derived(rangeAt === view.exchanges.length);
  const isBanned = $derived(view.range_banned.includes(near));
  const reply = ({ answer }: Exchange): string => (answer === null ? '…' : answer ? t('yes') : t('no'));
</script>

{#snippet marked({ guess, marks }: Exchange)}
  <span class="marked">
    {#each guess ?? '' as character, at (at)}
      <Tile tone={marks[at] ? 'white' : 'black'} label={t('mark', { character, isRight: marks[at] })}>
        {character}
      </Tile>
    {/each}
  </span>
{/snippet}

<div class="face-off">
  {#each [near, far] as seat (seat)}<Seat {table} {seat} compact />{/each}
</div>
<div class="felt stack centred">
  <div class="locks">
    {#each [near, far] as seat (seat)}<Padlock owner={table.name(seat)} code={known(seat)} />{/each}
  </div>
  <p class="label">
    {view.phase === 'choosing'
      ? t('choosing')
      : view.round === view.doubled_round
        ? t('doubled-turn', { turn: view.round, seat: table.who(1) })
        : t('turn', { turn: view.round })}
  </p>
  {#each view.exchanges.slice(view.round - 1 === view.doubled_round && view.turn === 0 ? -3 : -2) as exchange, at (view.exchanges.length + at)}
    <p class={['said small', { theirs: exchange.by === far }]}>
      <b>{table.title(exchange.by)}:</b>
      {#if exchange.guess}{@render marked(exchange)}{:else}{exchange.is_free
          ? exchange.question
          : t('question', { question: exchange.statement ?? exchange.question })}
        <b class="answer">{reply(exchange)}</b>{/if}
    </p>
  {/each}
</div>

{#if table.offers('ask QUESTION') && table.latest(['declined', 'exchanged'])?.type === 'declined'}
  <p class="small centred error">{t('declined', { seat: table.who(far) })}</p>
{:else if table.offers('ask QUESTION') && isBanned}
  <p class="small centred muted">{t('no-range')}</p>
{/if}
<Inquiry {table} menu={QUESTION_MENU} isExact={isBanned} />
{#if table.offers('answer REPLY')}
  <p class="centred">{t('answer-truthfully', { seat: table.who(far) })}</p>
  {#if view.range_banned.includes(view.turn)}
    <p class="small muted centred">{t('decline-a-range')}</p>
  {:else}
    <label class="tick small">
      <input
        type="checkbox"
        bind:checked={() => isRange, (is) => (rangeAt = is ? view.exchanges.length : -1)}
      />{t('is-range')}
    </label>
  {/if}
  <div class="actions">
    <Act {table} verb="decline">{t('decline')}</Act>
    {#each REPLIES as answer (answer)}
      <Act {table} verb={isRange ? 'answer REPLY as range' : 'answer REPLY'} values={[answer]} primary>
        {answer === 'yes' ? t('yes') : t('no')}
      </Act>
    {/each}
  </div>
{/if}

{#if view.phase !== 'choosing'}
  {#if table.playing}
    <details>
      <summary>{t('notepad')}</summary>
      <div class="stack">
        <Notepad alphabet={QUESTION_MENU.alphabet} page="pass {view.passwords[near]}" />
      </div>
    </details>
  {/if}
  <ol class="plain-list small transcript" aria-label={t('transcript', { name: table.name(near) })}>
    {#each askedBy(near).toReversed() as exchange, at (at)}
      <li>
        {#if exchange.guess}<Rich text={t('guessed', { guess: slot('guess') })}>
            {#snippet guess()}{@render marked(exchange)}{/snippet}
          </Rich>{:else}<span>
            {exchange.is_free ? exchange.question : (exchange.statement ?? exchange.question)}
          </span><b>
            {reply(exchange)}
          </b>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  .felt {
    gap: 0.35rem;
    padding: 0.6rem 0.5rem;
  }

  .locks {
    --size: clamp(1.7rem, 7.5cqi, 3.2rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding-bottom: 0.3rem;
  }

  .said {
    justify-self: start;
    max-width: 92%;
    padding: 0.25rem 0.7rem;
    border-radius: 4px 14px 14px;
    background: #0007;
    text-align: left;
  }

  .theirs {
    justify-self: end;
    border-radius: 14px 4px 14px 14px;
  }

  .answer {
    color: var(--brass);
  }

  .marked {
    --size: 1.5rem;
    display: inline-flex;
    gap: 2px;
  }
</style>
