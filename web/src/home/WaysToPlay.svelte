<!-- The things that a newcomer comes for, each with a game already chosen. -->
<script lang="ts">
  import type { Listing } from '../api/responses.gen';
  import Lazy from '../shell/Lazy.svelte';
  import Mishap from '../shell/Mishap.svelte';
  import { BUILDER, ladderPath, roomPath, route } from '../shell/route.svelte';
  import { t } from '../wording';
  import { Opening, type Company } from './opening.svelte';
  import OpeningDialog from './OpeningDialog.svelte';
  import { EVENING, FIRST_DUEL, FIRST_SEASON } from './suggestions';

  /** `waiting` is how many people want a duel now. */
  let { games, waiting }: { games: Listing[]; waiting: number } = $props();
  let code = $state('');
  let isPairing = $state(false);
  const opening = new Opening();

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    // An installed page has no address bar, so a whole link can be pasted here.
    const link = /\/r\/\w+(#\S+)?/.exec(code)?.[0];
    route.go(link ?? roomPath(code.replace(/\W/g, '').toUpperCase()));
  }
</script>

{#snippet choice(id: string, company: Company, label: string, primary = false)}
  {const game = $derived(games.find((game) => game.id === id))}
  {#if game}
    <button class={{ primary }} disabled={opening.task.busy} onclick={() => opening.begin(game, company)}>
      {label}<span class="small">{game.name}</span>
    </button>
  {/if}
{/snippet}

{#snippet drawnSeason(variant: string, label: string)}
  {const game = $derived(games.find((game) => game.id === EVENING))}
  {#if game}
    <button
      class="quiet small lesser"
      disabled={opening.task.busy}
      onclick={() => opening.begin(game, 'bots', variant)}
    >
      {label}
    </button>
  {/if}
{/snippet}

<div class="ways">
  <section class="panel">
    <h2>{t('play-now')}</h2>
    <p class="muted">{t('play-now-about')}</p>
    <div class="pair">
      {@render choice(FIRST_SEASON, 'bots', t('play-season'), true)}
      {@render choice(FIRST_DUEL, 'bots', t('quick-duel'))}
      {@render drawnSeason('short', t('short-season'))}
      {@render drawnSeason('shuffled', t('shuffled-season'))}
    </div>
    <Mishap task={opening.task} />
  </section>

  <section class="panel">
    <h2>{t('play-friends')}</h2>
    <p class="muted">{t('play-friends-about')}</p>
    <div class="pair">
      {@render choice(FIRST_DUEL, 'friends', t('two-of-us'), true)}
      {@render choice(EVENING, 'friends', t('more-of-us'))}
    </div>
  </section>

  <form onsubmit={enter}>
    <label for="room-code">{t('room-code')}</label>
    <input
      id="room-code"
      bind:value={code}
      required
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
    />
    <button>{t('join')}</button>
  </form>

  <section class="panel">
    <h2>{t('find-rival')}</h2>
    <p class="muted">{t('find-rival-about')}</p>
    <div class="pair">
      <button class={{ primary: waiting }} onclick={() => (isPairing = true)}>
        {t('play-someone')}<span class="small">{t('play-someone-about', { waiting })}</span>
      </button>
      <a class="button" href={ladderPath(FIRST_DUEL)}>
        {t('climb')}<span class="small">{t('climb-about')}</span>
      </a>
    </div>
  </section>

  <section class="panel">
    <h2>{t('host')}</h2>
    <p class="muted">{t('host-about')}</p>
    <div class="pair">
      {@render choice(EVENING, 'hosted', t('host-evening'))}
      <a class="button" href={BUILDER}>
        {t('plan-season')}<span class="small">{t('plan-season-about')}</span>
      </a>
    </div>
  </section>
</div>

{#if opening.asking}<OpeningDialog {...opening.asking} onclose={() => (opening.asking = undefined)} />{/if}
{#if isPairing}
  <Lazy
    load={() => import('./tables/PairingDialog.svelte')}
    props={{ games, onclose: () => (isPairing = false) }}
  />
{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  section {
    display: flex;
    flex-direction: column;
    padding: 0.75rem;
    border-top-color: var(--brass-deep);
    background: radial-gradient(18rem 7rem at 50% 0, #dcb7651a, transparent) var(--panel);
  }

  h2 {
    color: var(--brass);
  }

  p {
    flex: 1;
    margin-bottom: 0.6rem;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .pair > * {
    flex-direction: column;
    gap: 0;
    padding: 0.5rem 0.25rem;
    line-height: 1.25;
    text-align: center;
  }

  .pair > .lesser {
    min-height: 32px;
    margin-block: -0.25rem -0.4rem;
    padding-block: 0;
  }

  span.small {
    font-weight: 400;
  }

  form {
    display: grid;
    grid-template-columns: auto minmax(5rem, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    padding: 0 0.75rem;
  }

  input {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  @media (min-width: 54rem) {
    .ways {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1rem 1.25rem;
    }

    section {
      gap: 0.3rem;
      padding: 1.1rem 1rem 1rem;
    }

    h2 {
      font-size: 1.5rem;
    }

    form {
      grid-area: 3 / 1 / auto / -1;
      justify-self: center;
      padding: 0;
    }
  }
</style>
