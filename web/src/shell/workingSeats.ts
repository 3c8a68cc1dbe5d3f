import { heldSeats } from '../api/heldSeats';
import { api } from '../api/http';
import { ApiError } from '../api/request';
import type { RoomView, Ticket } from '../api/responses.gen';
import { t } from '../wording';

/** A seat or a host's place that the server accepts now. */
export interface WorkingSeat extends Ticket {
  /** The player's name, or t('the-host'). */
  name: string;
  room: RoomView;
}

/** Asks the server whose a token is. It gives nothing if the token opens no seat. */
export async function lookUpSeat({ code, token }: Ticket): Promise<WorkingSeat | undefined> {
  try {
    const room = await api.room(code, token);
    return { code, token, room, name: room.you === null ? t('the-host') : room.people[room.you].name };
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return undefined;
    throw error;
  }
}

/** Those of this browser's seats in a room that work, newest first. */
export async function workingSeats(code: string, exceptToken?: string): Promise<WorkingSeat[]> {
  const held = heldSeats(code).filter(({ token }) => token !== exceptToken);
  const seats = await Promise.all(held.map(lookUpSeat));
  return seats.filter((seat) => seat !== undefined);
}
