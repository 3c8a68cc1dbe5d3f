<!-- The set in which the token is hidden: eight rooms on two floors, with the same eight things in each. -->
<script lang="ts">
  import cabinet from '~icons/game-icons/bookshelf';
  import chest from '~icons/game-icons/chest';
  import stove from '~icons/game-icons/gas-stove';
  import picture from '~icons/game-icons/portrait';
  import bell from '~icons/game-icons/ringing-bell';
  import safe from '~icons/game-icons/strongbox';
  import lamp from '~icons/game-icons/bed-lamp';
  import Window from '~icons/game-icons/window';
  import chair from '~icons/game-icons/wooden-chair';
  import { Confirm, Draft, Pick, type Table } from '../../kit';
  import { t } from '../../wording';
  import type { Room, Search, Thing, Types } from './types.gen';

  let { table, search }: { table: Table<Types>; search: Search } = $props();
  /** In the order of a place's number, which is eight times the thing's and then the room's. */
  const ROOMS: Room[] = ['kitchen', 'garage', 'lounge', 'hall', 'bedroom', 'gallery', 'library', 'studio'];
  const THINGS = Object.entries({ chair, lamp, chest, stove, picture, bell, cabinet, safe });
  const PLAN = [4, 6, 7, 5, 0, 2, 3, 1];

  const draft = new Draft(() => table, 'search THING in ROOM', [1, 1]);
  const room = $derived(ROOMS.findIndex((name) => name === draft.value(1)));
  const left = (at: number): number => search.open.filter((place) => place % 8 === at).length;
</script>

<div class="house" role="group" aria-label={t('rooms')}>
  {#each PLAN as at (at)}
    <Pick {draft} at={1} value={ROOMS[at]} enabled>
      <span class={['spot', { out: !left(at) }]}>
        <span class="picture" aria-hidden="true">
          {#if at % 4 < 2}<Window />{/if}
        </span>
        {t('room', { room: ROOMS[at] })}<i>{t('to-try', { n: left(at) })}</i>
      </span>
    </Pick>
  {/each}
</div>
<p class="wings label"><span>{t('west-wing')}</span><span>{t('east-wing')}</span></p>

{#if room >= 0}
  <div class="things" role="group" aria-label={t('in-room', { room: t('room', { room: ROOMS[room] }) })}>
    {#each [4, 5, 6, 7, 0, 1, 2, 3] as at (at)}
      {const [name, Icon] = THINGS[at]}
      <Pick {draft} value={name as Thing}>
        <span class={['spot', { out: !search.open.includes(at * 8 + room) }]}>
          <span class="picture" aria-hidden="true"><Icon /></span>
          {t('thing', { thing: name })}<i>
            {search.searched.includes(at * 8 + room)
              ? t('tried')
              : t('make', { isMetal: !!(at & 1), opens: !!(at & 2) })}
          </i>
        </span>
      </Pick>
    {/each}
  </div>
  <p class="label centred">{t('rows')}</p>
{/if}
{#if table.offers('search THING in ROOM')}
  <Confirm {draft} idle={room < 0 ? t('tap-room') : t('tap-thing')}>
    {t('search', { thing: t('thing', { thing: draft.value() ?? '' }) })}
  </Confirm>
{/if}

<style>
  .house,
  .things {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    border-bottom: 3px solid var(--brass-deep);
  }

  .house {
    padding-top: 1.6rem;
    background:
      linear-gradient(to top left, var(--garnet) 50%, transparent 0) 0 0 / 50% 1.5rem no-repeat,
      linear-gradient(to top right, var(--garnet) 50%, transparent 0) 100% 0 / 50% 1.5rem no-repeat;
  }

  .house :global(button),
  .things :global(button) {
    align-items: stretch;
    padding: 0;
  }

  .spot {
    display: grid;
    flex: 1;
    justify-items: center;
    padding-block: 0.2rem;
    border-radius: 4px;
    background: #4a3a1a;
    color: var(--ink);
    font-size: 0.78rem;
    line-height: 1.2;
  }

  .out {
    background: var(--night);
    color: var(--muted);
    text-decoration: line-through;
  }

  .picture {
    height: 1.7rem;
    font-size: 1.25rem;
  }

  i {
    font-size: 0.66rem;
    font-style: normal;
    font-weight: 400;
  }

  .wings {
    display: flex;
    justify-content: space-between;
    margin-top: -0.6rem;
  }
</style>
