<!-- Who a bot's character is. It has no face or name, which go above it, and for a person it is empty. -->
<script lang="ts">
  import type { NamedGame } from '../api/responses.gen';
  import { sharedPeople } from '../kit/people';
  import { t, wordsLoaded } from '../wording';
  import { loadCharacters } from './characters';

  let { name }: { name: string } = $props();
  const room = sharedPeople();
  const id = $derived(room().people.find((person) => person.name === name)?.character);
</script>

{#snippet games(title: string, games: NamedGame[])}
  <dt class="label">{title}</dt>
  <dd>{games.map((game) => game.name).join(' · ')}</dd>
{/snippet}

{#if id}
  {#await Promise.all([loadCharacters(), wordsLoaded()]) then [characters]}
    {const character = $derived(characters.find((each) => each.id === id))}
    {#if character}
      <div>
        <p><b>{character.calling}</b> <span class="fiction muted small">{t('fiction')}</span></p>
        <p>{character.about}</p>
        <dl class="small">
          {@render games(t('good-at'), character.good_at)}
          {@render games(t('bad-at'), character.bad_at)}
        </dl>
      </div>
    {/if}
  {:catch error}
    <p class="error" role="alert">{error.message}</p>
  {/await}
{/if}

<style>
  div {
    display: grid;
    gap: 0.5rem;
    text-align: left;
  }

  b {
    margin-right: 0.3rem;
    color: var(--brass);
  }

  .fiction {
    padding: 0.05rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    white-space: nowrap;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25rem 0.75rem;
    align-items: baseline;
  }

  dl,
  dd {
    margin: 0;
  }
</style>
