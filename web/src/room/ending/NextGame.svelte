<!-- The games that the people of a finished match could go on to. -->
<script lang="ts">
  import type { Listing } from '../../api/responses.gen';
  import { cover } from '../../games';
  import Dialog from '../../kit/Dialog.svelte';
  import { planKey } from '../../shell/repertoire.svelte';
  import { seats } from '../../shell/seats';
  import { duration } from '../../shell/tempos';
  import { t } from '../../wording';

  interface Props {
    games: Listing[];
    people: number;
    onpick: (id: string) => void;
    onclose: () => void;
  }

  let { games, people, onpick, onclose }: Props = $props();
  const roomy = (game: Listing) => game.variants.find((variant) => seats(variant, 'most') >= people);
  /** The empty seats that bots or others would have to fill. */
  function wanting(game: Listing): number {
    const variant = roomy(game);
    return variant ? Math.max(0, seats(variant, 'fewest') - people) : 0;
  }
  const offered = $derived(
    games
      .filter((game) => cover(game.id) && !planKey(game) && roomy(game))
      .toSorted((a, b) => wanting(a) - wanting(b)),
  );
</script>

<Dialog title={t('next-game')} {onclose}>
  <ul class="plain-list">
    {#each offered as game (game.id)}
      <li>
        <button onclick={() => onpick(game.id)}>
          <img src={cover(game.id)} alt="" width="320" height="120" loading="lazy" />
          {game.name}
          <span class="muted">
            {duration(game.minutes)}{wanting(game) ? ` · ${t('needs-more', { n: wanting(game) })}` : ''}
          </span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.4rem;
  }

  button {
    flex-direction: column;
    gap: 0;
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 0.3rem;
    font-size: 0.9rem;
    line-height: 1.25;
  }

  img {
    width: 100%;
    height: auto;
  }

  span {
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
