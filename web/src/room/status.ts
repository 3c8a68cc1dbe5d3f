import type { FeedItem, RoomView, Scene } from '../api/responses.gen';
import { isMinded } from '../day/dates';
import { list, type Table } from '../kit';

/** Something has come up since the player said that they were done. */
export const isRecalled = (table: Table): boolean => table.isReady(table.you) && table.offers('ready');

/** What is going on, in a few words. */
export function status(room: RoomView, scene: Scene, table: Table, reveal?: FeedItem): string {
  if (reveal) return reveal.showing === 'once' ? 'Remember this' : 'The reveal';
  if (room.is_paused) return room.hosts.length ? 'Paused' : 'Paused until its player is back';
  if (room.reading.length)
    return `Waiting for ${list(room.reading.map((seat) => room.people[seat].name))} to read the rules`;
  const phase = scene.day?.phase.type;
  if (phase === 'poll') return 'Booking';
  if (phase === 'booked') return 'Check-in opens in';
  if (phase === 'check-in') return table.isAwaited(table.you) ? 'Check in now' : 'Check-in';
  if (phase === 'playout') return 'Playing out the orders';
  if (table.isAwaited(table.you) && !isMinded(room)) return 'Your move';
  if (phase === 'orders' && table.offers('ready')) return 'Leave your orders';
  if (room.countdown?.date && !scene.programme?.is_interval && !isHostsTurn(scene) && !table.offers('ready'))
    return 'Next closing';
  if (scene.programme?.is_interval) {
    if (scene.prompt && !table.offers('ready')) return 'Waiting for the others';
    return table.over ? 'Recap' : 'Briefing';
  }
  if (isRecalled(table)) return 'Last call';
  if (scene.clock?.kind === 'talk')
    return table.playing && !table.offers('ready') ? 'Waiting for the others' : 'Open floor';
  if (scene.hides_who_has_chosen) return 'Waiting for the choices';
  if (scene.awaited.length > 2) return `Waiting for ${scene.awaited.length} players`;
  if (scene.awaited.length) return `Waiting for ${table.names(scene.awaited)}`;
  return isHostsTurn(scene) ? 'The host has the floor' : 'Waiting for the clock';
}

/** A turn that is no seat's. Its clock is only a backstop, and is not shown. */
export const isHostsTurn = ({ clock, awaited, day }: Scene): boolean =>
  // By the day, a turn of one round is a seat's, who may have sealed their move.
  clock?.kind === 'turn' && !awaited.length && (day?.phase.type !== 'round' || day.phase.of > 1);
