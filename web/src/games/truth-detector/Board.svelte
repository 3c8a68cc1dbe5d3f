<script lang="ts">
  import { Act, Inquiry, Notepad, Typed, type BoardProps } from '../../kit';
  import Password from './Password.svelte';
  import type { Exchange, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const DIGITS = '0123456789';
  const REPLIES = [
    ['yes', 'Yes'],
    ['no', 'No'],
  ] as const;
  const { near, far } = $derived(table);
  const phase = $derived(view.phase.type);
  const last = $derived(view.exchanges.at(-1));
  const guessed = $derived(table.revealing('guessed'));
  const slipped = $derived(table.revealing('slipped'));
  const news = $derived(table.latest(['declined', 'asked', 'questioned', 'guessed']));
  const words = ({ question, is_free }: Exchange): string =>
    is_free ? `“${question}”` : `Is it true that ${question}?`;
</script>

{#snippet safe(seat: number)}
  <Password
    {table}
    {seat}
    code={view.passwords[seat] ?? '????'}
    aside={view.excluded[seat].length ? `has no ${view.excluded[seat].join(', ')}` : undefined}
  />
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
    <p class="verdict">
      {table.title(slipped.seat)}
      {news?.type === 'declined' ? 'gave no answer' : 'failed to lie'}
    </p>
  {:else if guessed}
    <p>
      {table.title(guessed.seat)} guessed {guessed.guess}:
      <b class="verdict">{guessed.is_right ? 'right' : 'wrong'}</b>
    </p>
  {:else if phase === 'choosing'}
    <p>Each of you chooses four digits.</p>
  {:else if news?.type === 'declined'}
    <p>{table.title(news.seat)} gave no answer, which costs a digit. {table.does(view.turn, 'ask')} next.</p>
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

<!-- A question asked while a digit is owed would make the penalty look like one for its answer. -->
<Inquiry {table} alphabet={DIGITS} isOnHold={phase === 'paying'}>
  <Act {table} verb="double" optional>Ask twice</Act>
</Inquiry>
{#if table.offers('reply TEXT')}
  <Typed {table} verb="reply TEXT" label="Your lie">Send</Typed>
  <Act {table} verb="decline">Decline, and give up a digit</Act>
{:else if table.offers('answer REPLY')}
  <p class="centred small">Answer with a <b>lie</b>.</p>
  <div class="actions">
    {#each REPLIES as [reply, label] (reply)}<Act {table} verb="answer REPLY" values={[reply]} primary>
        {label}
      </Act>{/each}
  </div>
{:else if table.offers('show DIGIT')}
  <p class="centred small">As a penalty, name a digit that is not in your password.</p>
  <div class="row centred" role="group" aria-label="Penalty">
    {#each DIGITS as digit (digit)}<Act {table} verb="show DIGIT" values={[Number(digit)]} optional>
        {digit}
      </Act>{/each}
    <Act {table} verb="shield" optional primary>Use your shield</Act>
  </div>
{:else if table.offers('accept')}
  <p class="centred small">
    Challenge the reply if you think that it was no lie, or that it dodged the question.
  </p>
  <div class="actions">
    <Act {table} verb="challenge">Challenge</Act><Act {table} verb="accept" primary>Accept</Act>
  </div>
{:else if table.offers('deny')}
  <p class="centred small">Your reply is challenged. Was it a plain lie?</p>
  <div class="actions">
    <Act {table} verb="concede">No, I slipped</Act><Act {table} verb="deny">Yes, it was</Act>
  </div>
{/if}

{#if phase !== 'choosing'}
  {#if table.playing}<Notepad
      alphabet={DIGITS}
      excluded={view.excluded[far].map(String)}
      page="truth {view.passwords[near]}"
    />{/if}
  <ol class="plain-list small transcript" aria-label="What {table.name(near)} has asked">
    {#each view.exchanges
      .filter(({ by }) => by === near)
      .toReversed() as { guess, question, answer, slipped }, at (at)}
      <li>
        {#if guess}Guessed {guess}{:else}
          <span>{question}</span>
          <b>{answer ? `“${answer}”` : '…'}{slipped ? ' (no lie)' : ''}</b>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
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
</style>
