// The seats that this browser holds. Most are its player's, and the server can give those again. But until a seat has
// been adopted, its token is the only way back to it.
// No answer from a server proves that a token is worthless: it may be the wrong server, or a proxy's own page.
import type { PlayerPlace, Ticket } from './responses.gen';
import { keys, parsed, read, write } from './storage';

export interface Held extends Ticket {
  /** When it was last taken or chosen, in milliseconds since 1970. */
  since: number;
  /** The secret of the invitation or personal link for which the token was drawn. */
  link?: string;
  /**
   * `unconfirmed`: the token is new, and the request that is to confirm it has had no answer.
   * `refused`: the player has been told that it no longer opens a seat.
   */
  doubt?: 'unconfirmed' | 'refused';
  /** When the server last declined to give it to the player. */
  declined?: number;
}

/** A room's first seat is stored under this and its code. Each further seat's key has its token too. */
const PREFIX = 'garnet.seat.';
/** In a tab's own storage, so that a tab keeps its seat whichever one another tab takes. */
const TAB_PREFIX = 'garnet.tab.';

function stored(): { key: string; seat: Held }[] {
  return keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      const seat = parsed<Held | null>(key);
      return seat?.code && seat.token ? { key, seat } : [];
    });
}

const find = ({ code, token }: Ticket) =>
  stored().find(({ seat }) => seat.code === code && seat.token === token);

/** Adds a seat or changes what is known of it. It never writes over another seat. */
function store({ code, token }: Ticket, change: Partial<Held>): void {
  const known = find({ code, token });
  const freeKey = read(PREFIX + code) === undefined ? PREFIX + code : `${PREFIX}${code}.${token}`;
  const seat: Held = { code, token, since: Date.now(), ...known?.seat, ...change };
  write(known?.key ?? freeKey, JSON.stringify(seat));
}

function tabsToken(code: string): string | null {
  try {
    return sessionStorage.getItem(TAB_PREFIX + code);
  } catch {
    return null;
  }
}

function keepTabsToken({ code, token }: Ticket): void {
  try {
    sessionStorage.setItem(TAB_PREFIX + code, token);
  } catch {
    // The tab then opens with the room's newest seat.
  }
}

/** The seats in one room, or in all. Newest first. */
export function heldSeats(code?: string): Held[] {
  return stored()
    .map(({ seat }) => seat)
    .filter((seat) => !code || seat.code === code)
    .sort((a, b) => b.since - a.since);
}

/** The seat with which this tab opens a room. */
export function seatInUse(code: string): Held | undefined {
  const seats = heldSeats(code);
  const tabs = seats.find(({ token }) => token === tabsToken(code));
  return tabs ?? seats.find(({ doubt }) => doubt !== 'unconfirmed') ?? seats.at(0);
}

/** Makes a seat the one in use. Any other seat in its room is kept too. */
export function keepSeat(ticket: Ticket): void {
  store(ticket, { since: Date.now(), doubt: undefined });
  keepTabsToken(ticket);
}

/** Stores a token before it is adopted, or a link is claimed with it, since that can succeed and its answer be lost. */
export function keepUnconfirmed(ticket: Ticket, link?: string): void {
  store(ticket, { link: link ?? find(ticket)?.seat.link, doubt: 'unconfirmed' });
}

/** Whether a token works only along with the player's cookie. */
export const isPlayers = (token: string): boolean => token.endsWith('_player');

/** Adds one of the player's places, unless it is known. */
export function keepPlace({ code, token, since }: PlayerPlace): void {
  if (token && !find({ code, token })) store({ code, token }, { since });
}

export const markDeclined = (ticket: Ticket): void => store(ticket, { declined: Date.now() });

/** Forgets a seat's own token once the player has the seat, so that signing this device out leaves it no way in. */
export function replaceToken(old: Ticket, token: string): void {
  const { code } = old;
  const { since = Date.now(), link } = find(old)?.seat ?? {};
  if (tabsToken(code) === old.token) keepTabsToken({ code, token });
  for (const key of keys().filter((key) => key.endsWith(viewerId(old)))) {
    write(key.replace(viewerId(old), viewerId({ code, token })), read(key));
    write(key);
  }
  dropSeat(code, old.token);
  store({ code, token }, { since, link, doubt: undefined });
}

/** What ends the keys of all else that is stored for a seat, such as how far its player has read. */
export const viewerId = ({ code, token }: Ticket): string => `${code}.${token.slice(0, 8)}`;

/** Notes that the token has opened its seat in this tab. */
export function markAccepted(ticket: Ticket): void {
  store(ticket, { doubt: undefined });
  keepTabsToken(ticket);
}

/** Notes that the server has turned the token away, and returns whether that is news. */
export function markRefused(ticket: Ticket): boolean {
  const known = find(ticket);
  if (!known || known.seat.doubt) return false;
  store(ticket, { doubt: 'refused' });
  return true;
}

/** Only for a seat that the player removes on purpose, or a token that never had one. */
export function dropSeat(code: string, token: string): void {
  const known = find({ code, token });
  if (known) write(known.key);
}
