<!-- A place's lines as bubbles, followed by whatever is open there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RoomView } from '../../api/responses.gen';
  import Face from '../../kit/Face.svelte';
  import { allOf, t } from '../../wording';
  import Log from '../Log.svelte';
  import type { Rooms } from '../rooms.svelte';
  import { partnerIn, type Place } from './places';

  let { rooms, room, place, children }: { rooms: Rooms; room: RoomView; place: Place; children: Snippet } =
    $props();
  const PAGE = 200;
  let most = $state(PAGE);
  const lines = $derived(rooms.lines(place.key));
  const shown = $derived(lines.slice(-most));
  const hasEarlier = $derived(lines.length > most || rooms.connection.hasEarlierChat);
  const partner = $derived(partnerIn(place));
  const programme = $derived(room.scene?.programme);

  async function showEarlier(): Promise<void> {
    if (lines.length <= most) await rooms.connection.fetchEarlierChat();
    most += PAGE;
  }

  function wordsForEmpty(): string {
    if (place.kind === 'confessional') return t('empty-confessional');
    if (place.kind === 'host') return t('empty-host', { hosts: allOf(room.hosts) });
    if (partner) return t('empty-conversation', { name: partner });
    return place.kind === 'private' ? t('empty-private') : t('empty-chat');
  }
</script>

<Log title={t('chat')}>
  {#if hasEarlier}<button class="small" onclick={showEarlier}>{t('earlier-messages')}</button>{/if}
  {#each shown as line, at (line.n)}
    {const { from, text, episode } = $derived(line)}
    {const isMine = $derived(from === rooms.me)}
    {const earlier = $derived(shown.findLast((each, before) => before < at && each.episode !== null))}
    {const opensEpisode = $derived(episode !== null && episode !== earlier?.episode)}
    {const opensRun = $derived(opensEpisode || shown[at - 1]?.from !== from)}
    {#if programme && episode !== null && opensEpisode}
      <span class="label centred">
        {episode < programme.episodes.length
          ? t('episode', { n: episode + programme.first_episode })
          : t('the-final')}
      </span>
    {/if}
    {#if from === null}
      <p class="notice centred"><bdi>{text}</bdi></p>
    {:else}
      <div class={['line', { mine: isMine }]}>
        {#if !isMine && !partner}
          <span class="speaker" data-person={from}>
            {#if opensRun}<Face name={from} />{/if}
          </span>
        {/if}
        <p class={['bubble', { mention: !isMine && rooms.mentionsMe(line) }]}>
          <b class={{ unseen: isMine || partner || !opensRun }}><bdi>{from}</bdi></b>
          <bdi>{text}</bdi>
        </p>
      </div>
    {/if}
  {:else}
    <p class="muted centred empty">{wordsForEmpty()}</p>
  {/each}
  {@render children()}
</Log>

<style>
  .line {
    --size: 2rem;
    display: flex;
    gap: 0.35rem;
    padding-right: 12%;
  }

  .mine {
    justify-content: end;
    padding: 0 0 0 12%;
  }

  .speaker {
    align-self: start;
    flex: none;
    width: var(--size);
  }

  .bubble {
    position: relative;
    padding: 0.35rem 0.7rem;
    border-radius: 4px 16px 16px;
    background: #33282d;
    line-height: 1.3;
  }

  .mine .bubble {
    border-radius: 16px 16px 4px;
    background: #7c132d;
  }

  .mention {
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  b {
    display: block;
    color: var(--brass);
    font-size: 0.78rem;
  }

  .notice {
    padding: 0.15rem 1rem;
    color: var(--brass);
    font-size: 0.8rem;
    line-height: 1.3;
  }

  .empty {
    padding: 0.75rem 1rem;
  }
</style>
