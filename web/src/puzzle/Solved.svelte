<!-- The result, and a text of it to pass on. The text does not give away how many haps there are. -->
<script lang="ts">
  import { sharedOrigin } from '../shell/address.svelte';
  import { copyField } from '../shell/copy';
  import { PUZZLE } from '../shell/route.svelte';
  import { t } from '../wording';
  import { dateOf, dayBeginsAt, stopwatch } from './calendar';
  import { PENALTY, type Puzzle } from './puzzle.svelte';

  let { puzzle }: { puzzle: Puzzle } = $props();
  let field: HTMLTextAreaElement;
  let heading: HTMLElement;
  let copied = $state(false);

  const time = $derived(stopwatch(puzzle.seconds));
  const { wrong } = $derived(puzzle);
  const lines = $derived([
    t('shared-title', { date: dateOf(puzzle.day) }),
    t('shared-time', { time, wrong }),
    ...(puzzle.streak ? [t('streak', { n: puzzle.streak })] : []),
    sharedOrigin() + PUZZLE,
  ]);

  // The button that had the focus has gone.
  $effect(() => heading.focus());
</script>

<section class="panel stack arrives" aria-label={t('result')}>
  <h2 bind:this={heading} tabindex="-1">{t('solved-in', { time })}</h2>
  <p class="muted">
    {wrong
      ? t('tally', { haps: puzzle.found.length, wrong, seconds: PENALTY * wrong })
      : t('clean-tally', { haps: puzzle.found.length })}
    {#if !puzzle.isStale}{t('new-at', { time: dayBeginsAt(puzzle.day + 1) })}{/if}
  </p>
  <textarea
    bind:this={field}
    class="small"
    value={lines.join('\n')}
    rows={lines.length}
    readonly
    aria-label={t('result-as-text')}></textarea>
  <button class="primary" onclick={async () => (copied = await copyField(field))}>
    {copied ? t('copied') : t('copy')}
  </button>
</section>

<style>
  h2 {
    color: var(--brass);
    outline: none;
  }

  textarea {
    resize: none;
  }
</style>
