<!-- The record of a series between two players. -->
<script lang="ts">
  import type { Listing, Programme } from '../api/responses.gen';
  import { t } from '../wording';
  import { nameOf, PICKER } from './programme';

  let { programme, games }: { programme: Programme; games: Listing[] } = $props();
  const shown = $derived(
    programme.finale.filter(({ winner }) => winner !== null || programme.champion === null),
  );
</script>

<ol class="plain-list transcript" aria-label={t('series-record')}>
  {#each shown as { game, winner }, at (at)}
    <li>
      {at + 1}. {game === PICKER ? t('to-be-picked') : nameOf(games, game)}<b>
        {winner === null ? '' : programme.names[winner]}
      </b>
    </li>
  {/each}
</ol>
