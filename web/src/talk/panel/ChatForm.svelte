<script lang="ts">
  import { LONGEST_LINE } from '../../api/constants.gen';
  import { t } from '../../wording';

  interface Props {
    text: string;
    /** Who can be mentioned. */
    names: string[];
    placeholder: string;
    onsend: () => void;
  }

  let { text = $bindable(), names, placeholder, onsend }: Props = $props();
  let input: HTMLInputElement;
  const typed = $derived(/(?:^|\s)@([^@\s]*)$/.exec(text)?.[1].toLowerCase());
  const suggested = $derived(
    typed === undefined ? [] : names.filter((name) => name.toLowerCase().startsWith(typed)),
  );

  function mention(name: string): void {
    text = `${text.slice(0, text.lastIndexOf('@'))}@${name} `;
    input.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsend();
  }

  /** The Enter that ends a Korean or Japanese syllable must not send the line. Safari reports it only by its code. */
  function holdComposition(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  }
</script>

{#if suggested.length}
  <div class="choices" role="group" aria-label={t('mention')}>
    {#each suggested as name (name)}<button onclick={() => mention(name)}>@{name}</button>{/each}
  </div>
{/if}
<form onsubmit={submit}>
  <input
    bind:this={input}
    bind:value={text}
    onkeydown={holdComposition}
    aria-label={t('message')}
    {placeholder}
    maxlength={LONGEST_LINE}
    autocomplete="off"
    enterkeyhint="send"
  />
  <button>{t('send')}</button>
</form>

<style>
  form {
    display: flex;
    gap: 0.5rem;
  }
</style>
