<!-- The lobbies that anyone may join. -->
<script lang="ts">
  import type { ListedTable, Listing } from '../../api/responses.gen';
  import { roomPath } from '../../shell/route.svelte';
  import { TEMPOS } from '../../shell/tempos';
  import { language, languageName, t } from '../../wording';

  let { games, tables }: { games: Listing[]; tables: ListedTable[] } = $props();

  function about({ owner, is_hosted, seeks_opponent, tempo, lang }: ListedTable): string {
    const parts = [is_hosted ? t('hosted-by', { owner }) : owner];
    if (!seeks_opponent) parts.push(TEMPOS[tempo]);
    if (lang !== language) parts.push(languageName(lang));
    return parts.join(' · ');
  }
</script>

<section class="stack" aria-labelledby="open-tables">
  <h2 id="open-tables" class="label">{t('open-tables')}</h2>
  <ul class="plain-list link-cards">
    {#each tables as table (table.code)}
      <li>
        <a class="button" href={roomPath(table.code)}>
          <span>
            {games.find(({ id }) => id === table.game)?.name}
            <span class="muted small">{about(table)}</span>
          </span>
          <span class="state small">
            {table.seeks_opponent
              ? t('wants-duel')
              : t('seated', { seated: table.seated, most: table.most_seats })}
          </span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: 0.4rem;
  }

  h2 {
    font-family: inherit;
  }
</style>
