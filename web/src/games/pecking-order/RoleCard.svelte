<!-- A role, and how it wins. -->
<script lang="ts" module>
  export interface Card {
    role: string;
    rank: number;
    home: string | null;
    salary: number;
    aim: string;
    powers: string;
  }
</script>

<script lang="ts">
  import { capital, type Look } from './look';

  let { card, look, extra = '' }: { card: Card; look: Look; extra?: string } = $props();
  const Icon = $derived(look.icons[card.role]);
  const home = $derived(look.places.find(({ id }) => id === card.home)?.name);
</script>

<div class="card">
  <span class="portrait" aria-hidden="true"><Icon /></span>
  <div>
    <p>
      <b class="display">{capital(card.role)}</b>
      <span class="small">
        Rank {card.rank} · {home ? `home: ${home}` : 'no home'}{card.salary ? ` · earns ${card.salary}` : ''}
      </span>
    </p>
    <p class="small"><b>You win if {card.aim}.</b> {card.powers} {extra}</p>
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
