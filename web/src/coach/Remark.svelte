<!-- What the coach says of one move. -->
<script lang="ts">
  import type { Note, Weighed } from '../api/responses.gen';
  import { Rich, slot, t } from '../wording';
  import { isAgreed, isMistake, percent } from './review.svelte';

  let { note }: { note: Note } = $props();
  const remark = $derived.by(() => {
    const [made, choice] = [slot('made'), slot('choice')];
    if (isAgreed(note)) return t('agreed', { made });
    return isMistake(note) ? t('mistake', { made, choice }) : t('differed', { made, choice });
  });
</script>

{#snippet weighed({ words, chance }: Weighed)}
  <b>{words}</b>{chance === null ? '' : ` ${t('odds', { chance: percent(chance) })}`}
{/snippet}

<p class={['small', { mistake: isMistake(note) }]}>
  <Rich text={remark}>
    {#snippet made()}{@render weighed(note.made)}{/snippet}
    {#snippet choice()}{@render weighed(note.choice)}{/snippet}
  </Rich>
</p>

<style>
  .mistake {
    color: var(--garnet-light);
  }
</style>
