<!-- A clue in quotation marks. One of the English words that bots give comes with its translation. -->
<script lang="ts">
  import { Rich, slot, t } from '../../wording';

  let { clue }: { clue: string } = $props();
  const word = $derived(clue.toLowerCase());
  const meaning = $derived(t('meaning', { word }));
</script>

<Rich
  text={meaning === word
    ? t('clue', { clue: slot('given') })
    : t('clue-translated', { clue: slot('given'), meaning })}
>
  {#snippet given()}<span lang={/^[a-z]+$/.test(word) ? 'en' : undefined}>{clue}</span>{/snippet}
</Rich>
