<!-- A player's password, as a lock whose wheels stop as they are found. -->
<script lang="ts">
  import { Tile } from '../../kit';

  /** `code` has "?" in each place that is secret. */ import { t } from '../../wording';

  let { owner, code }: { owner: string; code: string } = $props();
</script>

<div role="group" aria-label={t('password', { name: owner })}>
  {#each code as character, at (`${at} ${character}`)}
    <span class="arrives">
      <Tile tone={character === '?' ? 'black' : 'white'} label={character === '?' ? t('secret') : character}>
        {character}
      </Tile>
    </span>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    gap: calc(var(--size) * 0.08);
    width: fit-content;
    margin: calc(var(--size) * 1.05) auto 0;
    padding: calc(var(--size) * 0.36) calc(var(--size) * 0.2);
    border-radius: calc(var(--size) * 0.3);
    background: linear-gradient(160deg, #f0d48c, var(--brass) 40%, var(--brass-deep));
    box-shadow: 0 4px 10px #000a;
  }

  div::before {
    position: absolute;
    inset: auto 24% 100%;
    height: var(--size);
    border: calc(var(--size) * 0.28) solid #b9b6bd;
    border-bottom: 0;
    border-radius: var(--size) var(--size) 0 0;
    content: '';
  }

  span {
    display: flex;
  }
</style>
