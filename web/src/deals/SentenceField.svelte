<!-- Chooses a standing order's form from a list, and then fills its blanks or leaves them open. -->
<script lang="ts">
  import { ANY } from '../api/notation';
  import { t } from '../wording';
  import { wordFor } from './reading';
  import { ME, MOST_LISTED, THEM, type Parties, type Sentence } from './sentence.svelte';

  interface Props {
    sentence: Sentence;
    label: string;
    parties: Parties;
    /** Everyone whom a blank can name. */
    names: string[];
  }

  let { sentence, label, parties, names }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <p class="small"><b>{label}</b> {sentence.words(parties)}</p>
  <select
    class="form"
    aria-label={t('which-form', { heading: label })}
    bind:value={() => sentence.form?.usage, (usage) => (sentence.usage = usage)}
  >
    {#each sentence.forms() as { usage, label } (usage)}<option value={usage}>{label}</option>{/each}
  </select>
  {#each sentence.slots as { name, blank: { holds, is_several } }, at (`${sentence.form?.usage} ${at}`)}
    {const blankName = $derived(t('blank', { name }))}
    {const named = $derived(`${label}: ${blankName}`)}
    {#if is_several || holds.type === 'text' || (holds.type === 'number' && holds.high - holds.low > MOST_LISTED)}
      <input
        aria-label={named}
        placeholder={blankName}
        inputmode={is_several || holds.type === 'text' ? 'text' : 'numeric'}
        bind:value={() => sentence.value(at), (value) => sentence.set(at, value)}
      />
    {:else}
      <select aria-label={named} bind:value={() => sentence.value(at), (value) => sentence.set(at, value)}>
        {#if holds.type === 'seat'}
          <option value={ME}>{t('me')}</option>
          <option value={THEM}>{parties.them}</option>
          {#each names.filter((other) => other !== parties.them) as other (other)}<option>
              {other}
            </option>{/each}
        {:else if holds.type === 'word'}
          {#each holds.values as value (value)}<option {value}>
              {wordFor(sentence.form ?? {}, value)}
            </option>{/each}
        {:else}
          {#each { length: holds.high - holds.low + 1 }, step (step)}<option value={String(holds.low + step)}>
              {holds.low + step}
            </option>{/each}
        {/if}
        <option value={ANY}>{t('any')}</option>
      </select>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
  }

  b {
    color: var(--brass);
  }

  p {
    flex: 0 0 100%;
    line-height: 1.1;
  }

  div > :is(select, input) {
    flex: 1 1 4rem;
    width: 0;
    min-height: 38px;
    padding: 0.2rem 0.3rem;
  }

  div > .form {
    flex: 2 1 9rem;
  }
</style>
