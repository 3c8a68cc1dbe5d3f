<!-- Chooses a whole number in a range, by slider, buttons or typing. -->
<script lang="ts">
  import { t } from '../wording';

  interface Props {
    value: number;
    low: number;
    high: number;
    label: string;
  }

  let { value = $bindable(), low, high, label }: Props = $props();

  function set(next: number): void {
    value = Math.max(low, Math.min(high, Math.round(next) || low));
  }

  $effect.pre(() => {
    if (value < low || value > high) set(value);
  });
</script>

<div class="controls" data-stepper>
  <input type="range" min={low} max={high} bind:value aria-label={t('slider', { label })} />
  <button aria-label={t('one-less')} disabled={value <= low} onclick={() => set(value - 1)}>−</button>
  <input
    type="text"
    inputmode="numeric"
    aria-label={label}
    {value}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => Number(currentTarget.value) >= low && set(Number(currentTarget.value))}
    onblur={({ currentTarget }) => (currentTarget.value = String(value))}
  />
  <button aria-label={t('one-more')} disabled={value >= high} onclick={() => set(value + 1)}>+</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 44px 3.75rem 44px;
    gap: 0.35rem;
  }

  [type='text'] {
    padding-inline: 0;
    font-weight: 700;
    text-align: center;
  }

  button {
    padding: 0;
    font-size: 1.3rem;
  }
</style>
