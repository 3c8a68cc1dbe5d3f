<script lang="ts">
  import { Act, Seat, Tile, type BoardProps } from '../../kit';
  import Builder from './Builder.svelte';
  import Notepad from './Notepad.svelte';
  import type { Exchange, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { near, far } = $derived(table);
  const phase = $derived(view.phase.type);
  const last = $derived(view.exchanges.at(-1));
  const guessed = $derived(table.revealing('guessed'));
  const slipped = $derived(table.revealing('slipped'));

  const modes = $derived([
    ['ask', 'Build'],
    ...(table.offers('question') && !table.person(far)?.bot ? [['question', 'Own words']] : []),
    ...(table.offers('guess') ? [['guess', 'Guess']] : []),
  ]);
  let chosen = $state('ask');
  const mode = $derived(modes.some(([verb]) => verb === chosen) ? chosen : 'ask');
  /** The move that is being typed, if one is. */
  const verb = $derived(
    ['password', 'reply'].find((verb) => table.offers(verb)) ??
      (table.offers('ask') && mode !== 'ask' ? mode : undefined),
  );
  const isCode = $derived(verb === 'password' || verb === 'guess');
  let typed = $state('');

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (verb && (await table.play(verb, typed))) typed = '';
  }

  const words = ({ question, is_free }: Exchange): string =>
    is_free ? `“${question}”` : `Is it true that ${question}?`;
  const LABELS: Partial<Record<string, string>> = {
    password: 'Your password',
    guess: 'Your guess',
    question: 'Your question',
    reply: 'Your lie',
  };
</script>

{#snippet safe(seat: number)}
  <Seat
    {table}
    {seat}
    aside={view.excluded[seat].length ? `has no ${view.excluded[seat].join(', ')}` : undefined}
  >
    <span class="code" role="group" aria-label="{table.name(seat)}'s password">
      {#each view.passwords[seat] ?? '????' as digit, at (at)}
        <Tile tone={digit === '?' ? 'black' : 'white'} label={digit === '?' ? 'secret' : digit}>{digit}</Tile>
      {/each}
    </span>
  </Seat>
{/snippet}

{@render safe(far)}
<div class={['felt stack centred', { alarm: slipped }]}>
  <svg viewBox="0 0 300 24" aria-hidden="true" preserveAspectRatio="none">
    <path
      d={slipped
        ? 'M0 12h60l10-11 12 22 12-22 12 22 12-22 12 22 12-22 12 22 12-22 12 22 12-22 12 22 10-11h88'
        : 'M0 12h110l8-5 8 10 8-12 8 14 8-9 6 2h144'}
    />
  </svg>
  {#if slipped}
    <p class="verdict">{table.title(slipped.seat)} failed to lie</p>
  {:else if guessed}
    <p>
      {table.title(guessed.seat)} guessed {guessed.guess}:
      <b class="verdict">{guessed.is_right ? 'right' : 'wrong'}</b>
    </p>
  {:else if phase === 'choosing'}
    <p>Each of you chooses four digits.</p>
  {:else if last && !last.guess}
    <p>
      <span class="label">{table.title(last.by)} asked</span><br />{words(last)}
      {#if last.answer}<b>“{last.answer}”</b>{/if}
    </p>
  {:else if !table.over}
    <p>{table.does(view.turn, 'ask')} a question, or {view.turn === table.you ? 'guess' : 'guesses'}.</p>
  {/if}
</div>
{@render safe(near)}

{#if table.offers('ask')}
  <div class="choices">
    {#each modes as [value, name] (value)}<button
        aria-pressed={mode === value}
        onclick={() => (chosen = value)}
      >
        {name}
      </button>{/each}
    <Act {table} verb="double" optional>Ask twice</Act>
  </div>
{/if}
<div class="stack" hidden={!table.offers('ask') || mode !== 'ask'}>
  {#if table.playing}<Builder {table} />{/if}
</div>
{#if verb}
  <form class="actions" onsubmit={send}>
    <input
      bind:value={typed}
      aria-label={LABELS[verb]}
      placeholder={LABELS[verb]}
      inputmode={isCode ? 'numeric' : 'text'}
      maxlength={isCode ? 4 : 100}
      autocomplete="off"
    />
    <button class="primary" disabled={!table.can(verb, typed) || (isCode && !/^\d{4}$/.test(typed))}>
      {verb === 'password' ? 'Seal' : verb === 'guess' ? 'Guess it' : 'Send'}
    </button>
  </form>
  <Act {table} verb="decline" optional>Ask for a built question instead</Act>
{:else if table.offers('answer')}
  <p class="centred small">Answer with a <b>lie</b>.</p>
  <div class="actions">
    {#each ['Yes', 'No'] as reply (reply)}<Act {table} verb="answer" values={[reply.toLowerCase()]} primary>
        {reply}
      </Act>{/each}
  </div>
{:else if table.offers('show')}
  <p class="centred small">As a penalty, name a digit that is not in your password.</p>
  <div class="row centred" role="group" aria-label="Penalty">
    {#each { length: 10 }, digit (digit)}<Act {table} verb="show" values={[digit]} optional>
        {digit}
      </Act>{/each}
    <Act {table} verb="shield" optional primary>Use your shield</Act>
  </div>
{:else if table.offers('accept')}
  <div class="actions">
    <Act {table} verb="challenge">Challenge</Act><Act {table} verb="accept" primary>Accept</Act>
  </div>
{:else if table.offers('deny')}
  <p class="centred small">Your answer is challenged. Was it true, or evasive?</p>
  <div class="actions">
    <Act {table} verb="concede">It was</Act><Act {table} verb="deny">I stand by it</Act>
  </div>
{/if}

{#if phase !== 'choosing'}
  {#if table.playing}<Notepad excluded={view.excluded[far]} page="truth {view.passwords[near]}" />{/if}
  <ol class="plain-list small" aria-label="What {table.name(near)} has asked">
    {#each view.exchanges.filter(({ by }) => by === near).toReversed() as exchange, at (at)}
      <li>
        {#if exchange.guess}Guessed {exchange.guess}{:else}
          <span>{exchange.question}</span>
          <b>
            {exchange.answer ? `“${exchange.answer}”` : '…'}{exchange.slipped ? ' (no lie)' : ''}
          </b>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  .code {
    --size: clamp(1.8rem, 6cqi, 2.6rem);
    display: flex;
    gap: 2px;
  }

  .felt {
    gap: 0.2rem;
    min-height: 6rem;
    padding-block: 0.4rem;
  }

  svg {
    width: 100%;
    height: 24px;
    fill: none;
    stroke: var(--good);
    stroke-width: 1.5;
  }

  .alarm svg {
    stroke: var(--garnet-light);
  }

  [hidden] {
    display: none;
  }

  li {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    padding-block: 0.15rem;
    border-top: 1px solid var(--line);
  }

  li b {
    flex: none;
    max-width: 50%;
  }
</style>
