<!-- Chooses a form by tapping, and then fills its blanks. -->
<script lang="ts">
  import type { Blank } from '../api/responses.gen';
  import { t } from '../wording';
  import { wordFor } from './reading';
  import { ME, MOST_LISTED, THEM, type Parties, type Sentence } from './sentence.svelte';

  interface Props {
    sentence: Sentence;
    label: string;
    parties: Parties;
    /** Everyone else whom a blank can name. */
    names: string[];
  }

  let { sentence, label, parties, names }: Props = $props();

  /** Each value with its words. There are none for a blank that is typed. */
  function choicesFor({ holds, is_several }: Blank): [string, string][] {
    if (holds.type === 'seat') {
      const rest = names.filter((name) => name !== parties.them);
      return [
        [is_several ? parties.me : ME, t('me')],
        [is_several ? parties.them : THEM, parties.them],
        ...rest.map((name): [string, string] => [name, name]),
      ];
    }
    if (holds.type === 'word')
      return holds.values.map((value) => [value, wordFor(sentence.form ?? {}, value)]);
    if (holds.type === 'text' || holds.high - holds.low > MOST_LISTED) return [];
    const numbers = Array.from({ length: holds.high - holds.low + 1 }, (_, step) => String(holds.low + step));
    return numbers.map((number) => [number, number]);
  }

  function press(usage: string): void {
    sentence.usage = sentence.isChosen ? undefined : usage;
    for (const [at, { blank }] of sentence.slots.entries()) {
      if (blank.is_several || blank.holds.type === 'text') sentence.set(at, '');
    }
  }
</script>

<div class="sentence" role="group" aria-label={label}>
  <p class="small" aria-live="polite"><b>{label}</b> {sentence.isChosen ? sentence.words(parties) : '…'}</p>
  <div class="chips">
    {#each sentence
      .forms()
      .filter(({ usage }) => !sentence.isChosen || usage === sentence.usage) as { usage, label } (usage)}
      <button class="chip" aria-pressed={sentence.isChosen} onclick={() => press(usage)}>
        {label}{#if sentence.isChosen}<span aria-hidden="true">✕</span>{/if}
      </button>
    {/each}
  </div>
  {#each sentence.isChosen ? sentence.slots : [] as { name, blank }, at (at)}
    {const choices = $derived(choicesFor(blank))}
    {const blankName = $derived(t('blank', { name }))}
    {#if choices.length}
      <div class="chips blank" role="group" aria-label={blankName}>
        <span class="label" aria-hidden="true">{blankName}</span>
        {#each choices as [value, words] (value)}
          <button
            class="chip"
            aria-pressed={blank.is_several ? undefined : sentence.value(at) === value}
            onclick={() => sentence.set(at, blank.is_several ? `${sentence.value(at)} ${value}` : value)}
          >
            {blank.is_several ? '+ ' : ''}{words}
          </button>
        {/each}
        {#if blank.is_several}
          <button class="chip quiet" onclick={() => sentence.set(at, '')}>{t('clear')}</button>
        {/if}
      </div>
    {:else}
      <input
        aria-label={blankName}
        placeholder={blankName}
        inputmode={blank.is_several || blank.holds.type === 'text' ? 'text' : 'numeric'}
        bind:value={() => sentence.value(at), (value) => sentence.set(at, value)}
      />
    {/if}
  {/each}
</div>

<style>
  .sentence {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
  }

  .blank {
    padding-left: 0.5rem;
    border-left: 2px solid var(--brass-deep);
  }

  .chip {
    font-weight: 400;
    text-align: left;
  }

  b {
    color: var(--brass);
  }
</style>
