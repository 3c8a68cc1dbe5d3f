<!-- Asks for a name and a duel, and then for an opponent. -->
<script lang="ts">
  import { api } from '../../api/http';
  import type { Listing } from '../../api/responses.gen';
  import Dialog from '../../kit/Dialog.svelte';
  import { door } from '../../shell/door.svelte';
  import NameForm from '../../shell/NameForm.svelte';
  import { seats } from '../../shell/seats';
  import { t } from '../../wording';

  let { games, onclose }: { games: Listing[]; onclose: () => void } = $props();
  const duels = $derived(
    games.filter(({ stakes, variants }) => stakes === 'death-match' && seats(variants[0], 'fewest') === 2),
  );
  let game = $state<string>();
</script>

<Dialog title={t('play-someone')} {onclose}>
  <NameForm action={t('find-opponent')} onname={(name) => door.open((key) => api.pair(name, game, key))}>
    <label>
      {t('duel')}
      <select bind:value={game}>
        <option value={undefined}>{t('any-duel')}</option>
        {#each duels as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <p class="muted small">{t('pairing-help')}</p>
  </NameForm>
</Dialog>
