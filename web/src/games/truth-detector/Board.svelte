<script lang="ts">
  import { Act, Typed, type BoardProps } from '../../kit';
  import { Inquiry, Notepad } from '../../kit/questions';
  import { Rich, slot, t } from '../../wording';
  import { QUESTION_MENU } from './constants.gen';
  import Password from './Password.svelte';
  import type { Exchange, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const DIGITS = QUESTION_MENU.alphabet;
  const REPLIES = ['yes', 'no'] as const;
  const { near, far } = $derived(table);
  const phase = $derived(view.phase.type);
  const last = $derived(view.exchanges.at(-1));
  /** The player's own latest question, which their rival's would otherwise push out of sight. */
  const ownLast = $derived(table.playing ? view.exchanges.findLast(({ by }) => by === near) : undefined);
  const guessed = $derived(table.revealing('guessed'));
  const slipped = $derived(table.revealing('slipped'));
  const news = $derived(table.latest(['declined', 'asked', 'questioned', 'guessed']));
  const words = ({ question, statement, is_free }: Exchange): string =>
    is_free ? `“${question}”` : t('is-it-true', { question: statement ?? question });
</script>

{#snippet safe(seat: number)}
  <Password
    {table}
    {seat}
    code={view.passwords[seat] ?? '????'}
    aside={view.excluded[seat].length ? t('has-no', { digits: view.excluded[seat].join(', ') }) : undefined}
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
      {news?.type === 'declined'
        ? t('gave-no-answer', { seat: table.who(slipped.seat) })
        : t('failed-to-lie', { seat: table.who(slipped.seat) })}
    </p>
  {:else if guessed}
    <p>
      <Rich
        text={t('guess-made', {
          seat: table.who(guessed.seat),
          guess: guessed.guess,
          verdict: slot('verdict'),
        })}
      >
        {#snippet verdict()}<b class="verdict">{guessed.is_right ? t('right') : t('wrong')}</b>{/snippet}
      </Rich>
    </p>
  {:else if phase === 'choosing'}
    <p>{t('choosing')}</p>
  {:else if news?.type === 'declined'}
    <p>{t('declined', { seat: table.who(news.seat), next: table.who(view.turn) })}</p>
  {:else if last && !last.guess}
    <p>
      <span class="label">{t('asked', { seat: table.who(last.by) })}</span><br />{words(last)}
      {#if last.answer}<b>{t('answer', { answer: last.answer })}</b>{/if}
    </p>
  {:else if !table.over}
    <p>{t('turn', { seat: table.who(view.turn) })}</p>
  {/if}
  {#if ownLast?.answer && ownLast !== last && !table.inSuspense}
    <p class="small muted">
      {t('asked', { seat: table.who(near) })}: {words(ownLast)}
      <b>{t('answer', { answer: ownLast.answer })}</b>
    </p>
  {/if}
</div>
{@render safe(near)}

<!-- A question asked while a digit is owed would make the penalty look like one for its answer. -->
<Inquiry {table} menu={QUESTION_MENU} isOnHold={phase === 'paying'}>
  <Act {table} verb="double" optional>{t('ask-twice')}</Act>
</Inquiry>
{#if table.offers('reply TEXT')}
  <Typed {table} verb="reply TEXT" label={t('your-lie')}>{t('send')}</Typed>
  <Act {table} verb="decline">{t('decline')}</Act>
{:else if table.offers('answer REPLY')}
  <p class="caption small">
    <Rich text={t('answer-with', { lie: slot('lie') })}>{#snippet lie()}<b>{t('lie')}</b>{/snippet}</Rich>
  </p>
  <div class="actions">
    {#each REPLIES as reply (reply)}<Act {table} verb="answer REPLY" values={[reply]} primary>
        {reply === 'yes' ? t('yes') : t('no')}
      </Act>{/each}
  </div>
{:else if table.offers('show DIGIT')}
  <p class="caption small">{t('name-a-digit')}</p>
  <div class="row centred" role="group" aria-label={t('penalty')}>
    {#each DIGITS as digit (digit)}<Act {table} verb="show DIGIT" values={[Number(digit)]} optional>
        {digit}
      </Act>{/each}
    <Act {table} verb="shield" optional primary>{t('shield')}</Act>
  </div>
{:else if table.offers('accept')}
  <p class="caption small">
    {t('weigh')}
  </p>
  <div class="actions">
    <Act {table} verb="challenge">{t('challenge')}</Act><Act {table} verb="accept" primary>{t('accept')}</Act>
  </div>
{:else if table.offers('deny')}
  <p class="caption small">{t('plead')}</p>
  <div class="actions">
    <Act {table} verb="concede">{t('concede')}</Act><Act {table} verb="deny">{t('deny')}</Act>
  </div>
{/if}

{#if phase !== 'choosing'}
  {#if table.playing}<details open>
      <summary>{t('notepad')}</summary><Notepad
        alphabet={DIGITS}
        excluded={view.excluded[far].map(String)}
        page="truth {view.passwords[near]}"
      />
    </details>{/if}
  <ol class="plain-list small transcript" aria-label={t('transcript', { name: table.name(near) })}>
    {#each view.exchanges
      .filter(({ by }) => by === near)
      .toReversed() as { guess, question, statement, is_free, answer, slipped }, at (at)}
      <li>
        {#if guess}{t('guessed', { guess })}{:else}
          <span>{is_free ? question : (statement ?? question)}</span>
          <b>
            {answer ? t('answer', { answer }) : '…'}
            {#if slipped}{t('no-lie')}{/if}
          </b>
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
