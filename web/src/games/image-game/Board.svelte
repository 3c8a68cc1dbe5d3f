<script lang="ts">
  import { Confirm, Crowd, Dialog, Draft, Pick, Seat, type BoardProps } from '../../kit';
  import { t } from '../../wording';
  import Clue from './Clue.svelte';
  import Picture from './Picture.svelte';
  import Reckoning from './Reckoning.svelte';
  import type { Types } from './types.gen';

  let { view, table }: BoardProps<Types> = $props();
  const { clue, giver } = $derived(view);
  const me = $derived(table.mine(view.players));
  const verb = $derived(
    clue === null ? 'clue PICTURE WORD' : view.on_show.length ? 'guess PICTURE' : 'decoy PICTURE',
  );
  const draft = $derived(new Draft(() => table, verb));
  const pictures = $derived(view.on_show.length ? view.on_show : (me?.hand ?? []));
  const chosen = $derived(pictures.find((picture) => picture === draft.value()));
  const isSettled = $derived(table.inSuspense || table.over);
  let word = $state('');
  let isEnlarged = $state(false);

  const tag = (picture: number): string | undefined =>
    picture === me?.laid ? t('yours') : picture === me?.guess ? t('your-guess') : undefined;
  const instruction = $derived.by(() => {
    if (clue === null)
      return giver === table.you ? t('give-a-clue') : t('thinking', { giver: table.who(giver) });
    if (giver === table.you || !me) return view.on_show.length ? t('guessing') : t('choosing-decoys');
    return view.on_show.length ? t('which', { giver: table.who(giver) }) : t('pick-a-decoy');
  });
</script>

<div class="rivals">
  {#each [table.near, table.far] as seat (seat)}
    <Seat {table} {seat} score={view.garnets[seat]} compact>
      {#snippet note()}{seat === giver && !isSettled ? t('gives-the-clue') : t('garnets-left')}{/snippet}
    </Seat>
  {/each}
</div>

<div class="felt stack">
  {#if view.last && isSettled}
    <Reckoning hand={view.last} {table} />
  {:else}
    {#if clue !== null}<p class="clue display centred arrives"><Clue {clue} /></p>{/if}
    <p class="caption muted small">{instruction}</p>
    <div class="gallery" role="group" aria-label={view.on_show.length ? t('on-show') : t('your-pictures')}>
      {#each pictures as picture (picture)}
        <Pick {draft} value={picture} enabled={table.playing}>
          <Picture {picture} />
          <span class="number" aria-hidden="true">{picture}</span>
          {#if tag(picture)}<span class="tag">{tag(picture)}</span>{/if}
        </Pick>
      {/each}
    </div>
  {/if}
</div>

{#if table.playing && !isSettled}
  {#if table.offers('clue PICTURE WORD')}
    <input
      data-field="WORD"
      bind:value={word}
      aria-label={t('your-clue')}
      placeholder={t('one-word')}
      maxlength={table.longest('clue PICTURE WORD', 1)}
      autocomplete="off"
      autocapitalize="none"
    />
  {/if}
  <div class="actions">
    <button disabled={chosen === undefined} onclick={() => (isEnlarged = true)}>{t('enlarge')}</button>
    {#if table.offers('clue PICTURE WORD')}
      <Confirm
        {draft}
        rest={[word.trim()]}
        idle={chosen === undefined ? t('pick-a-picture') : t('type-a-word')}
        onsent={() => (word = '')}
      >
        {t('give-this-clue')}
      </Confirm>
    {:else if table.offers(verb)}
      <Confirm {draft} idle={table.isAwaited(table.you) ? t('pick-a-picture') : t('sealed')}>
        {verb === 'guess PICTURE' ? t('guess') : t('hand-in')}
      </Confirm>
    {/if}
  </div>
{/if}

<Crowd {table} seats={table.side('helpers')} label={t('other-players')} />

{#if view.last && !isSettled}
  <details open={clue === null && giver !== table.you}>
    <summary>{t('last-hand')}</summary>
    <div class="stack"><Reckoning hand={view.last} {table} /></div>
  </details>
{/if}

{#if isEnlarged && chosen !== undefined}
  <Dialog title={t('picture-title', { picture: chosen })} onclose={() => (isEnlarged = false)}>
    <div class="enlarged"><Picture picture={chosen} /></div>
  </Dialog>
{/if}

<style>
  /* The feed and the talk know a picture by its number. */
  .number {
    position: absolute;
    top: 0.3rem;
    left: 0.3rem;
    padding-inline: 0.25rem;
    border-radius: 4px;
    background: var(--night);
    color: var(--ink);
    font-size: 0.75rem;
    line-height: 1.3;
  }

  .rivals {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.5rem;
  }

  .felt {
    gap: 0.25rem;
    padding: 0.5rem;
  }

  .clue {
    color: var(--brass);
    font-size: 1.6rem;
  }

  .gallery {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, calc(9rem * var(--scale, 1))));
    justify-content: center;
  }

  .tag {
    position: absolute;
    bottom: 0.5rem;
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--brass);
    color: var(--night);
    font-size: 0.75rem;
  }

  .enlarged {
    width: min(100%, 50dvh);
    margin-inline: auto;
  }
</style>
