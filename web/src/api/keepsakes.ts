// What this browser remembers. There are no accounts, so the seats' tokens live here.
import type { Ticket } from './responses.gen';

/** A seat that this browser holds. */
export interface Held extends Ticket {
  /** When it was taken, in milliseconds since 1970. */
  since: number;
}

const SEAT = 'garnet.seat.';

/** Stands in for storage that is full or switched off, so that a match can still be played in this tab. */
const unsaved = new Map<string, string>();

function read(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, value?: string): void {
  try {
    unsaved.delete(key);
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    if (value !== undefined) unsaved.set(key, value);
  }
}

function keys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

function parsed<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(read(key) ?? '');
  } catch {
    return undefined;
  }
}

const seat = (code: string): Held | undefined => parsed(SEAT + code);

/** When a room was last in sight, and how many events it had. */
interface Look {
  at: number;
  events: number;
}

type Bookmarks = Partial<Record<string, number>>;

export const keepsakes = {
  name: (): string => read('garnet.name') ?? '',
  keepName: (name: string): void => write('garnet.name', name),

  level: (): string | undefined => read('garnet.level'),
  keepLevel: (level: string): void => write('garnet.level', level),

  serverKey: (): string | undefined => read('garnet.key'),
  keepServerKey: (key: string): void => write('garnet.key', key),

  /** The season that is being built. */
  draft: (): string | undefined => read('garnet.draft'),
  keepDraft: (plan: string): void => write('garnet.draft', plan),

  seat,
  keepSeat: (ticket: Ticket): void =>
    write(SEAT + ticket.code, JSON.stringify({ ...ticket, since: Date.now() })),
  /** Forgets a token, unless another tab has already replaced it. */
  dropSeat(code: string, token: string): void {
    if (seat(code)?.token === token) write(SEAT + code);
  },
  /** Newest first. */
  seats: (): Held[] =>
    keys()
      .flatMap((key) => (key.startsWith(SEAT) && seat(key.slice(SEAT.length))) || [])
      .sort((a, b) => b.since - a.since),

  /** The first commitment seen for a room, so that the seed is checked against what was shown then. */
  commitment(code: string, shown: string): string {
    const key = `garnet.commitment.${code}`;
    if (read(key) === undefined) write(key, shown);
    return read(key) ?? shown;
  },

  /** The last line of chat read in each of a room's places. */
  read: (code: string): Bookmarks => parsed(`garnet.chat.${code}`) ?? {},
  keepRead: (code: string, marks: Bookmarks): void => write(`garnet.chat.${code}`, JSON.stringify(marks)),

  lastLook: (code: string): Look | undefined => parsed(`garnet.look.${code}`),
  keepLook: (code: string, look: Look): void => write(`garnet.look.${code}`, JSON.stringify(look)),

  /** The hours of the day, where the player is, that they last gave in a poll. */
  freeHours: (): number[] => parsed('garnet.free') ?? [],
  keepFreeHours: (hours: number[]): void => write('garnet.free', JSON.stringify(hours)),

  /** Progress in the daily puzzle, which its page checks. */
  puzzle: (): unknown => parsed('garnet.puzzle'),
  keepPuzzle: (progress: object): void => write('garnet.puzzle', JSON.stringify(progress)),

  wantsSound: (): boolean => read('garnet.sound') !== undefined,
  keepSound: (isOn: boolean): void => write('garnet.sound', isOn ? 'yes' : undefined),

  knowsGame: (game: string): boolean => read(`garnet.read.${game}`) !== undefined,
  learnGame: (game: string): void => write(`garnet.read.${game}`, 'yes'),
};
