<!-- What a result has done to the player's career. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { player } from '../../api/player.svelte';
  import { ladderPath, ME } from '../../shell/route.svelte';
  import { t } from '../../wording';
  import RecoveryOffer from './RecoveryOffer.svelte';

  let { code, token }: { code: string; token: string } = $props();
  const place = $derived(player.view?.places.find((place) => place.code === code && place.token === token));

  onMount(() => void player.refresh(code));
</script>

{#if place?.result}
  {const { rating, rung, finish, was_helped } = $derived(place.result)}
  {#if rating}
    <p class="centred small">
      <a href={ME}>{t('rating', { pool: rating.pool })}</a>
      {rating.before} → <b>{rating.after}</b>
      {#if rating.is_provisional}<br /><span class="muted">{t('provisional')}</span>{/if}
    </p>
  {/if}
  {#if rung}
    {const hasClimbed = $derived(finish === 'won' && !was_helped)}
    {#if finish === 'won' && was_helped}<p class="centred small muted">{t('hint-does-not-count')}</p>{/if}
    <a class={['button', { primary: hasClimbed }]} href={ladderPath(place.game)}>
      {hasClimbed ? t('rung-won', { rung }) : t('back-to-ladder')}
    </a>
  {/if}
  <RecoveryOffer />
{/if}
