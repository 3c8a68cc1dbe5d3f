<!-- What one player has added, as bricks that climb towards the target. -->
<script lang="ts">
  import { t, type People } from '../../wording';
  import { figure } from './figure';

  let { owner, amounts, target }: { owner: People; amounts: number[]; target: number } = $props();
  const gap = $derived(target - amounts.reduce((sum, amount) => sum + amount, 0));
  const standing = $derived(gap < 0 ? t('over', { gap: figure(-gap) }) : t('short', { gap: figure(gap) }));
  /** The target stands at four fifths of the way up. */
  const percent = (amount: number): number => Math.min(100, (80 * amount) / target);
</script>

<div class="column">
  <div class="shaft" role="img" aria-label={t('tower', { owner })}>
    {#each amounts as amount (amount)}
      <i class="arrives" style:height="{percent(amount)}%">{percent(amount) > 5.5 ? figure(amount) : ''}</i>
    {/each}
    <b class="goal">{figure(target)}</b>
  </div>
  <span class="muted">{standing}</span>
</div>

<style>
  .column {
    display: grid;
    gap: 0.2rem;
    font-size: clamp(0.72rem, 2.3cqi, 0.95rem);
    white-space: nowrap;
  }

  .shaft {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    height: 16rem;
    overflow: hidden;
    border-bottom: 4px solid var(--brass-deep);
    border-radius: 8px 8px 3px 3px;
    background: #0005;
  }

  i {
    --from: -3rem;
    display: grid;
    flex: none;
    place-content: center;
    min-height: 2px;
    margin-inline: 6%;
    border-radius: 3px;
    background: linear-gradient(100deg, #c8254b, #7d0f2a);
    box-shadow: inset 0 1px #ffffff70;
    font-style: normal;
    font-weight: 700;
    line-height: 1;
  }

  i:nth-child(even) {
    background: linear-gradient(100deg, #8f1431, #560a1d);
  }

  .goal {
    position: absolute;
    inset: auto 0 80%;
    border-bottom: 2px dashed var(--brass);
    color: var(--brass);
    text-shadow: 0 0 4px #000;
  }
</style>
