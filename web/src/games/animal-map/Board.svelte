<script lang="ts">
  import bear from '~icons/noto/bear';
  import camel from '~icons/noto/camel';
  import cat from '~icons/noto/cat-face';
  import cow from '~icons/noto/cow-face';
  import dog from '~icons/noto/dog-face';
  import elephant from '~icons/noto/elephant';
  import fox from '~icons/noto/fox';
  import frog from '~icons/noto/frog';
  import horse from '~icons/noto/horse-face';
  import lion from '~icons/noto/lion';
  import monkey from '~icons/noto/monkey-face';
  import owl from '~icons/noto/owl';
  import penguin from '~icons/noto/penguin';
  import pig from '~icons/noto/pig-face';
  import rabbit from '~icons/noto/rabbit-face';
  import snake from '~icons/noto/snake';
  import { Act, Seat, Tile, type BoardProps } from '../../kit';
  import { language, t } from '../../wording';
  import { LETTERS } from './constants.gen';
  import type { Animal, Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const ANIMALS = {
    bear,
    camel,
    cat,
    cow,
    dog,
    elephant,
    fox,
    frog,
    horse,
    lion,
    monkey,
    owl,
    penguin,
    pig,
    rabbit,
    snake,
  };
  const corrected = $derived(table.revealing('corrected'));
  const pair = $derived(corrected?.pair ?? view.telling);
  const asked = $derived(
    pair || table.over ? undefined : view.runs[view.turn].letters.at(view.runs[view.turn].done),
  );
  const named = (animal: string): string => t('animal', { animal });
  const placeOf = (letter: string): number => LETTERS.findIndex((each) => each === letter) + 1;
  const spoken = $derived(pair && t('spoken-pair', { letter: pair.letter, animal: named(pair.animal) }));

  // `table` is new with every update, and a pair must be spoken only once.
  const isListening = $derived(table.playing);
  const right = $derived(table.latest('right'));

  $effect(() => {
    if (!spoken || !isListening || !('speechSynthesis' in window)) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken), { lang: language }));
  });
</script>

{#each [table.far, table.near] as seat (seat)}
  {const { letters, done } = $derived(view.runs[seat])}
  <Seat {table} {seat} aside={t('progress', { done, all: letters.length })}>
    <span class="run" role="img" aria-label={t('letters-left', { letters: letters.length - done })}>
      {#each letters.slice(done, done + 5) as letter, at (done + at)}<b class={{ next: !at }}>
          {letter}
        </b>{/each}
    </span>
  </Seat>
{/each}

<div class="felt stack">
  <div class="grid" role="group" aria-label={t('map')}>
    {#each LETTERS as letter, at (letter)}
      {const animal = $derived(pair?.letter === letter ? pair.animal : view.animals.at(at))}
      {const Icon = $derived(animal && ANIMALS[animal])}
      <span class={{ asked: letter === asked || letter === pair?.letter }}>
        <Tile tone={Icon ? 'white' : 'black'} label={animal ? `${letter}: ${named(animal)}` : letter}>
          {#if Icon}<Icon />{:else}{letter}{/if}
        </Tile>
      </span>
    {/each}
  </div>
  {#if !table.over}
    <p class="caption" aria-live="polite">
      {#if corrected}<span class="error">{t('wrong', { animal: named(corrected.said) })}</span>
      {:else if view.telling}<span class="muted">
          {t('progress', { done: placeOf(view.telling.letter), all: LETTERS.length })}:
        </span>
      {:else if right?.seat === view.turn}{#key view.runs[view.turn].done}<span class="right arrives">
            ✓ {right.letter}
          </span>{/key}{/if}
      <b>
        {pair
          ? t('pair', { letter: pair.letter, animal: named(pair.animal) })
          : t('question', { seat: table.who(view.turn), letter: asked ?? '' })}
      </b>
    </p>
  {/if}
</div>

{#if table.playing && view.telling}
  <Act {table} verb="next">{t('next')}</Act>
{:else if table.playing}
  <div class="animals" role="group" aria-label={t('animals')}>
    {#each Object.entries(ANIMALS) as [animal, Icon] (animal)}
      <Act {table} verb="name ANIMAL" values={[animal as Animal]}>
        <span aria-hidden="true"><Icon /></span><span class="name">{named(animal)}</span>
      </Act>
    {/each}
  </div>
{/if}

<style>
  .run {
    display: flex;
    gap: 0.3rem;
    align-items: baseline;
    color: var(--muted);
  }

  .next {
    color: var(--brass);
    font-size: 1.3rem;
  }

  .felt {
    gap: 0.2rem;
    padding-block: 0.5rem 0.2rem;
  }

  .grid {
    --size: clamp(2.2rem, 9cqi, 3.8rem);
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 0.2rem;
    justify-content: center;
  }

  .grid > span {
    border-radius: 18%;
  }

  .asked {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 16px var(--brass);
  }

  .right {
    display: inline-block;
    color: var(--good);
  }

  .animals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
    gap: 0.2rem;
    font-size: 1.5rem;
  }

  .animals :global(button) {
    flex-direction: column;
    gap: 0;
    padding: 0.1rem;
    line-height: 1;
  }

  .name {
    font-size: 0.7rem;
  }
</style>
