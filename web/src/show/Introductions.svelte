<!-- The contestants, one after another, as a season opens. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { CharacterView, PersonView } from '../api/responses.gen';
  import { loadCharacters } from '../cast/characters';
  import Face from '../kit/Face.svelte';
  import { t } from '../wording';

  interface Props {
    people: PersonView[];
    /** The stage has no buttons, so there they always go on by themselves. */
    isOnStage?: boolean;
    ondone: () => void;
  }

  let { people, isOnStage = false, ondone }: Props = $props();
  const CHARACTER_LASTS = 4500;
  const PERSON_LASTS = 2000;
  let characters = $state.raw<CharacterView[]>([]);
  let at = $state(0);
  const name = $derived(people[at].name);
  const id = $derived(people[at].character);
  const character = $derived(characters.find((each) => each.id === id));

  // If they cannot be fetched, each bot is introduced by its name alone.
  loadCharacters().then(
    (all) => (characters = all),
    () => {},
  );

  function next(): void {
    if (at + 1 < people.length) at++;
    else ondone();
  }

  $effect(() => {
    if (!name || (prefersReducedMotion.current && !isOnStage)) return;
    const timer = setTimeout(next, id ? CHARACTER_LASTS : PERSON_LASTS);
    return () => clearTimeout(timer);
  });
</script>

<section class={['felt', { large: isOnStage }]} aria-label={t('introductions')}>
  {#key name}
    <span class="portrait"><Face {name} mood="neutral" /></span>
    <div class="words arrives">
      <h2><bdi>{name}</bdi> <span class="calling">{character?.calling ?? ''}</span></h2>
      <p>{character?.about ?? (id ? '' : t('a-contestant'))}</p>
    </div>
  {/key}
  <footer>
    <span class="label">{t('introduction-count', { number: at + 1, all: people.length })}</span>
    {#if !isOnStage}
      <button class="quiet small" onclick={ondone}>{t('skip-introductions')}</button>
      <button class="quiet small" onclick={next}>{t('next-contestant')}</button>
    {/if}
  </footer>
</section>

<style>
  section {
    --size: 4.2rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.8em;
    align-items: center;
    padding: 0.6em 0.8em 0;
    overflow: hidden;
  }

  .portrait {
    display: flex;
    border-radius: 50%;
    box-shadow: 0 0 1.6em #dcb76566;
    animation: enter 500ms ease-out;
  }

  @keyframes enter {
    from {
      opacity: 0;
      transform: translateX(-3rem);
    }
  }

  .words {
    display: grid;
    align-content: center;
    min-height: 5em;
    animation-delay: 250ms;
  }

  h2 {
    font-size: 1.2em;
  }

  .calling {
    color: var(--brass);
    font: 600 0.7em var(--text);
  }

  p {
    font-size: 0.85em;
    line-height: 1.25;
  }

  footer {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    min-height: 2em;
  }

  .label {
    flex: 1;
  }

  button {
    min-height: 32px;
    padding: 0 0.5rem;
  }

  .large {
    --size: 12rem;
    gap: 0.5em 1.2em;
    padding: 1.5em 1.5em 0.5em;
    font-size: 1.5rem;
  }
</style>
