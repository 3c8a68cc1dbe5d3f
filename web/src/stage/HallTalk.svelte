<!-- The last few lines said in the hall, with their speakers' faces. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import type { ChatItem } from '../api/responses.gen';
  import Face from '../kit/Face.svelte';
  import { t } from '../wording';

  let { connection, except }: { connection: Connection; except?: string } = $props();
  const MOST_SHOWN = 3;
  const SILENCE_CLEARS = 20_000;
  let said = $state.raw<ChatItem[]>([]);
  const last = $derived(said.at(-1)?.n ?? 0);
  /** The number of the last line that has had its time. */
  let cleared = $state(0);

  // A winner's cheer would give a reveal away.
  $effect(() => {
    if (connection.reveals.length) return;
    said = connection.chat
      .filter(({ from, channel_kind }) => from && channel_kind === 'hall')
      .slice(-MOST_SHOWN);
  });

  $effect(() => {
    const upTo = last;
    const timer = setTimeout(() => (cleared = upTo), SILENCE_CLEARS);
    return () => clearTimeout(timer);
  });
</script>

<!-- Once anyone has spoken it keeps its height, so that the board keeps its size. -->
<div class={{ used: last }} role="log" aria-label={t('hall')}>
  {#each said.filter(({ n, from }) => n > cleared && from !== except) as { n, from, text } (n)}
    <div class="line arrives">
      <Face name={from ?? ''} />
      <p><b><bdi>{from}</bdi></b> <bdi>{text}</bdi></p>
    </div>
  {/each}
</div>

<style>
  .used {
    --size: 3em;
    display: flex;
    flex: none;
    gap: 1em;
    height: 3.7em;
    font-size: 0.85em;
  }

  .line {
    display: flex;
    flex: 0 1 33%;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
  }

  p {
    display: -webkit-box;
    padding-inline: 0.7em;
    border: solid transparent;
    border-width: 0.2em 0;
    border-radius: 0.9em 0.9em 0.9em 0.2em;
    overflow: hidden;
    background: var(--ivory);
    color: var(--night);
    line-height: 1.1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  b {
    color: var(--garnet);
  }

  @media (orientation: portrait) {
    .line {
      flex-basis: 100%;
    }

    .line:not(:last-child) {
      display: none;
    }
  }
</style>
