<!-- A role, and how it wins. -->
<script lang="ts">
  import { t } from '../../wording';
  import { capital, type Look } from './look';
  import { goalInWords, placeName, powersInWords, roleName, type Card } from './words';

  let { card, look, extra = '' }: { card: Card; look: Look; extra?: string } = $props();
  const Icon = $derived(look.icons[card.role]);
  const { setting } = $derived(look);
  const particulars = $derived([
    t('rank', { rank: card.rank }),
    card.home ? t('home-is', { place: placeName(card.home), setting }) : t('no-home', { setting }),
    ...(card.salary ? [t('salary', { salary: card.salary })] : []),
  ]);
</script>

<div class="card">
  <span class="portrait" aria-hidden="true"><Icon /></span>
  <div>
    <p>
      <b class="display">{capital(roleName(card.role))}</b>
      <span class="small"> {particulars.join(' · ')}</span>
    </p>
    <p class="small">
      <b>{t('you-win-if', { goal: goalInWords(card, look) })}</b>
      {powersInWords(card, look)}
      {extra}
    </p>
  </div>
</div>

<style>
  .card {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.4rem 0.6rem;
    border: 2px solid var(--brass);
    border-radius: 12px;
    background: var(--card-face);
    color: #2a1a1e;
    line-height: 1.3;
  }

  .portrait {
    display: flex;
    flex: none;
    font-size: 2.1rem;
  }

  .display {
    color: #7d0f2a;
  }
</style>
