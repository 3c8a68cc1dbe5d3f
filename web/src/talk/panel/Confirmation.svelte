<!-- The one question that is asked before words bind the player. Its children are the other way out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TalkOption } from '../../api/responses.gen';
  import { t } from '../../wording';
  import type { Place } from './places';

  interface Props {
    place: Place;
    option: TalkOption;
    onconfirm: () => void;
    children: Snippet;
  }

  let { place, option, onconfirm, children }: Props = $props();
  const id = $props.id();
  /** In a private room of several, an act is addressed to the first. */
  const name = $derived(place.others.at(0));
</script>

<!-- The focus goes to the question and not to its button, so that a second Enter agrees to nothing. -->
<div class="question arrives" role="group" aria-labelledby={id} tabindex="-1" {@attach (box) => box.focus()}>
  <p {id}>
    <b>{name ? t('confirm-to', { act: option.act, name }) : t('confirm-in', { kind: place.kind })}</b>
    <q>{option.words}</q>
  </p>
  <div class="actions">
    {@render children()}
    <button class="primary" onclick={onconfirm}>{t('confirm')}</button>
  </div>
</div>

<style>
  .question {
    display: grid;
    gap: 0.4rem;
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--brass);
    border-radius: 12px;
    outline: none;
    background: #261d12;
    line-height: 1.3;
  }

  b {
    display: block;
    color: var(--brass);
    font-size: 0.85rem;
  }
</style>
