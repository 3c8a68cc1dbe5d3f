// What this browser remembers.
import { dropSeat, seatInUse, viewerId } from './heldSeats';
import { parsed, read, write } from './storage';

/** When a room was last in sight, and the numbers of its last event and line of chat. */
interface Look {
  at: number;
  events: number;
  chat?: number;
}

type Bookmarks = Partial<Record<string, number>>;

/** A seat or a spectator. Events and chat are numbered for each viewer, so each has marks of its own. */
interface Viewer {
  code: string;
  token?: string;
}

const viewerKey = (kind: string, { code, token }: Viewer): string =>
  token ? `garnet.${kind}.${viewerId({ code, token })}` : `garnet.${kind}.${code}`;

/** A seat with no marks of its own starts from those that are stored for the room. */
const marksOf = <Marks>(kind: string, viewer: Viewer): Marks | undefined =>
  parsed(viewerKey(kind, viewer)) ?? parsed(viewerKey(kind, { code: viewer.code }));

export const keepsakes = {
  name: (): string => read('garnet.name') ?? '',
  keepName: (name: string): void => write('garnet.name', name),

  portrait: (): string | undefined => read('garnet.portrait'),
  keepPortrait: (portrait: string): void => write('garnet.portrait', portrait),

  forgetProfile(): void {
    write('garnet.name');
    write('garnet.portrait');
  },

  /** When the player last declined a recovery link, in milliseconds since 1970. */
  recoveryPutOff: (): number => Number(read('garnet.recovery') ?? 0),
  putOffRecovery: (): void => write('garnet.recovery', String(Date.now())),

  level: (): string | undefined => read('garnet.level'),
  keepLevel: (level: string): void => write('garnet.level', level),

  serverKey: (): string | undefined => read('garnet.key'),
  keepServerKey: (key: string): void => write('garnet.key', key),

  /** The season that is being built. */
  draft: (): string | undefined => read('garnet.draft'),
  keepDraft: (plan: string): void => write('garnet.draft', plan),
  /** The parts of that season that a smaller cast or a shorter final has no place for. */
  draftLeftovers: <Leftovers>(): Leftovers | undefined => parsed('garnet.draft.leftovers'),
  keepDraftLeftovers: (leftovers: object): void => write('garnet.draft.leftovers', JSON.stringify(leftovers)),

  seat: seatInUse,
  dropSeat,

  /** The first commitment seen for a room, so that the seed is checked against what was shown then. */
  commitment(code: string, shown: string): string {
    const key = `garnet.commitment.${code}`;
    if (read(key) === undefined) write(key, shown);
    return read(key) ?? shown;
  },

  /** The last line of chat read in each of a room's places. */
  read: (viewer: Viewer): Bookmarks => marksOf('chat', viewer) ?? {},
  keepRead: (viewer: Viewer, marks: Bookmarks): void =>
    write(viewerKey('chat', viewer), JSON.stringify(marks)),

  lastLook: (viewer: Viewer): Look | undefined => marksOf('look', viewer),
  keepLook: (viewer: Viewer, look: Look): void => write(viewerKey('look', viewer), JSON.stringify(look)),

  /** The last betrayal that the player has answered, so that a reload neither loses one nor repeats it. */
  answeredBetrayal: (viewer: Viewer): string | undefined => read(viewerKey('betrayal', viewer)),
  keepAnsweredBetrayal: (viewer: Viewer, key?: string): void => write(viewerKey('betrayal', viewer), key),

  /** The hours of the day, where the player is, that they last gave in a poll. */
  freeHours: (): number[] => parsed('garnet.free') ?? [],
  keepFreeHours: (hours: number[]): void => write('garnet.free', JSON.stringify(hours)),

  /** Progress in the daily puzzle, which its page checks. */
  puzzle: (): unknown => parsed('garnet.puzzle'),
  keepPuzzle: (progress: object): void => write('garnet.puzzle', JSON.stringify(progress)),

  wantsSound: (): boolean => read('garnet.sound') !== undefined,
  keepSound: (isOn: boolean): void => write('garnet.sound', isOn ? 'yes' : undefined),
  wantsMusic: (): boolean => read('garnet.music') !== undefined,
  keepMusic: (isOn: boolean): void => write('garnet.music', isOn ? 'yes' : undefined),

  knowsGame: (game: string): boolean => read(`garnet.read.${game}`) !== undefined,
  learnGame: (game: string): void => write(`garnet.read.${game}`, 'yes'),
};
