<!-- Introduces the characters whom bots play. -->
<script lang="ts">
  import type { CharacterView } from '../api/responses.gen';
  import { sharePeople } from '../kit/people';
  import Masthead from '../shell/Masthead.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { Task } from '../shell/task.svelte';
  import { t } from '../wording';
  import { asPeople, loadCharacters } from './characters';
  import Introduction from './Introduction.svelte';

  let characters = $state.raw<CharacterView[]>([]);
  const people = $derived(asPeople(characters));
  const task = new Task();

  sharePeople(() => ({ people }));
  void task.run(async () => {
    characters = await loadCharacters();
  });
</script>

<svelte:head><title>{t('cast')} · Garnet</title></svelte:head>

<div class="page">
  <Masthead title={t('cast')} />
  <main class="stack">
    <p class="muted">{t('cast-about')}</p>
    <Mishap {task} />
    <ul class="plain-list">
      {#each characters as { id, name } (id)}
        <li class="panel stack">
          <h2 class="centred">{name}</h2>
          <Introduction {name} />
        </li>
      {/each}
    </ul>
  </main>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 1.25rem;
  }

  li {
    align-content: start;
  }
</style>
