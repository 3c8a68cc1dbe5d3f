import type { FeedItem, RoomView, Scene } from '../api/responses.gen';
import { isMinded } from '../day/dates';
import type { Table } from '../kit';
import { people, t } from '../wording';

/** Something has come up since the player said that they were done. */
export const isRecalled = (table: Table): boolean => table.isReady(table.you) && table.offers('ready');

/** What is going on, in a few words. */
export function status(room: RoomView, scene: Scene, table: Table, reveal?: FeedItem): string {
  if (reveal) return reveal.showing === 'once' ? t('status-remember') : t('status-reveal');
  if (room.is_paused) return room.hosts.length ? t('status-paused') : t('status-player-away');
  if (room.reading.length)
    return t('status-reading', {
      readers: people(
        room.reading.map((seat) => room.people[seat].name),
        room.people[room.you ?? -1]?.name,
      ),
    });
  const phase = scene.day?.phase.type;
  if (phase === 'poll') return t('status-booking');
  if (phase === 'booked') return t('status-booked');
  if (phase === 'check-in')
    return table.isAwaited(table.you) ? t('status-check-in-now') : t('status-check-in');
  if (phase === 'playout') return t('status-playout');
  if (table.isAwaited(table.you) && !isMinded(room)) return t('your-move');
  if (phase === 'orders' && table.offers('ready')) return t('status-orders');
  if (room.countdown?.date && !scene.programme?.is_interval && !isHostsTurn(scene) && !table.offers('ready'))
    return t('status-closing');
  if (scene.programme?.is_interval) {
    if (scene.prompt && !table.offers('ready')) return t('status-waiting');
    return table.over ? t('status-recap') : t('status-briefing');
  }
  if (isRecalled(table)) return t('status-last-call');
  if (scene.clock?.kind === 'talk')
    return table.playing && !table.offers('ready') ? t('status-waiting') : t('status-open-floor');
  if (scene.hides_who_has_chosen) return t('status-choices');
  if (scene.awaited.length > 2) return t('status-waiting-for-many', { n: scene.awaited.length });
  if (scene.awaited.length) return t('status-waiting-for', { seats: table.who(scene.awaited) });
  return isHostsTurn(scene) ? t('status-host') : t('status-clock');
}

/** A turn that is no seat's. Its clock is only a backstop, and is not shown. */
export const isHostsTurn = ({ clock, awaited, day }: Scene): boolean =>
  // By the day, a turn of one round is a seat's, who may have sealed their move.
  clock?.kind === 'turn' && !awaited.length && (day?.phase.type !== 'round' || day.phase.of > 1);
