<!-- A game in three lines, which light up in turn beside a match that bots play on its board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { api } from '../api/http';
  import type { Frame, Listing } from '../api/responses.gen';
  import { cover, OWN_GAME } from '../games';
  import { Table } from '../kit';
  import BoardHost from '../room/BoardHost.svelte';
  import RulesText from '../shell/RulesText.svelte';
  import { t } from '../wording';
  import Fitted from './Fitted.svelte';
  import Paged from './Paged.svelte';

  /** Any `children` stand above the lines. */
  let { game, options = '', children }: { game: Listing; options?: string; children?: Snippet } = $props();
  const [STEP, STEPS_A_LINE] = [1800, 3];
  const id = $derived(game.id);
  const isOwn = $derived(!cover(id));
  const hasMatch = $derived(!isOwn && game.stakes !== 'season');
  let frames = $state.raw<Frame[]>([]);
  let step = $state(0);

  $effect(() => {
    const wanted = id;
    [frames, step] = [[], 0];
    // Without the match, the cover stands in.
    if (hasMatch)
      api.demonstration(wanted).then(
        (played) => wanted === id && (frames = played),
        () => {},
      );
    const timer = setInterval(() => prefersReducedMotion.current || step++, STEP);
    return () => clearInterval(timer);
  });

  const at = $derived(step % frames.length);
  const frame = $derived(frames.at(at));
  const reveal = $derived(frame?.events.findLast(({ showing }) => showing !== 'plain'));
  const events = $derived(frames.slice(0, at + 1).flatMap((each) => each.events));
  const lit = $derived(Math.floor(step / STEPS_A_LINE) % game.summary.length);
</script>

<section aria-label={t('how-to-play')}>
  <figure>
    {#if frame}
      <b class="badge label">{t('example')}</b>
      <Fitted>
        <BoardHost
          scene={frame.scene}
          before={reveal && at > 0 ? frames[at - 1].scene.view : undefined}
          table={new Table({ scene: frame.scene, events, reveal })}
        />
      </Fitted>
      <figcaption class="muted centred">
        {frame.events.findLast((item) => item.event && !item.is_private)?.text}
      </figcaption>
    {:else}
      <img src={cover(id) ?? cover(OWN_GAME)} alt="" />
    {/if}
  </figure>
  <Paged>
    <div class="words">
      {@render children?.()}
      {#if isOwn}
        <RulesText {id} isBrief />
      {:else}
        <ol>
          {#each game.summary as line, number (line)}
            <li
              class={['arrives', { lit: number === lit || prefersReducedMotion.current }]}
              style:animation-delay="{number * 500}ms"
            >
              {line}
            </li>
          {/each}
        </ol>
        {#if options}<p><b>{t('this-time')}</b> {options}</p>{/if}
      {/if}
    </div>
  </Paged>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.5em;
    min-height: 0;
  }

  @media (orientation: portrait) {
    section {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
  }

  .badge {
    position: absolute;
    top: 0;
    left: 50%;
    padding: 0 0.8em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--night);
    font-size: 0.7em;
    translate: -50%;
    white-space: nowrap;
  }

  figure {
    position: relative;
    padding-top: 1.3em;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    margin: 0;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  figcaption {
    height: 2.6em;
    overflow: hidden;
    font-size: 0.85em;
    line-height: 1.3;
  }

  .words {
    display: grid;
    gap: 0.8em;
    font-size: 1.15em;
    line-height: 1.3;
  }

  .words :global(article.stack) {
    max-height: none;
    overflow: visible;
  }

  /* A television is read from across the room. */
  .words :global(:is(.person, .small)) {
    font-size: 0.75em;
  }

  b {
    color: var(--brass);
  }

  li {
    padding-block: 0.35em;
    color: var(--muted);
    transition: color 500ms;
  }

  li::marker {
    color: var(--brass);
  }

  .lit {
    color: var(--ink);
  }
</style>
