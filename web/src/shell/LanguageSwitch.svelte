<!-- Each language is listed by its own name, so that someone who cannot read this page can find theirs. -->
<script lang="ts">
  import { player } from '../api/player.svelte';
  import { chooseLanguage, language, languageName, languages, t } from '../wording';

  async function choose(lang: string): Promise<void> {
    await player.remember({ lang });
    chooseLanguage(lang);
  }
</script>

<select aria-label={t('language')} bind:value={() => language, choose}>
  {#each languages as tag (tag)}<option value={tag} lang={tag}>{languageName(tag)}</option>{/each}
</select>

<style>
  select {
    flex: none;
    justify-self: center;
    width: auto;
    max-width: 7rem;
    padding-inline: 0.3rem;
    border-color: transparent;
    background: none;
    color: var(--brass);
    font-size: 0.85rem;
  }

  option {
    background: var(--panel);
  }
</style>
