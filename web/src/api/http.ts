import { language, t, wordsLoaded } from '../wording';
import { keepSeat } from './heldSeats';
import { keepsakes } from './keepsakes';
import type { AlertChange, Claim, Join, NewRoom, Transfer } from './requests.gen';
import type {
  Advice,
  ChatItem,
  Coaching,
  Frame,
  Listing,
  PracticeRound,
  Problem,
  Replay,
  Review,
  RoomView,
  Rules,
  Terms,
  Ticket,
} from './responses.gen';

export const API = '/api/v1';

/** A file gets ten times as long. */
const PATIENCE = 30_000;

/** A refusal, or with status 0 a server that could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }

  /** Whether the request was turned down. After any other failure, it may have been carried out. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

interface Call {
  method?: 'POST';
  token?: string;
  body?: unknown;
  /** Whether a whole file is sent or fetched, which can take minutes. */
  isSlow?: boolean;
}

export const call = async <T>(path: string, how?: Call): Promise<T> => (await send(path, how)).json();

/** A ticket is stored as soon as it arrives, so that no caller can lose one. */
async function callForSeat(path: string, how: Call): Promise<Ticket> {
  const ticket = await call<Ticket>(path, how);
  keepSeat(ticket);
  return ticket;
}

async function send(
  path: string,
  { method, token, body, isSlow = body instanceof Blob }: Call = {},
): Promise<Response> {
  const headers = new Headers({ 'content-type': 'application/json', 'accept-language': language });
  if (token) headers.set('authorization', `Bearer ${token}`);
  const response = await fetch(API + path, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(isSlow ? 10 * PATIENCE : PATIENCE),
  }).catch(async () => {
    // The page's first request can fail before its words have come.
    await Promise.allSettled([wordsLoaded()]);
    throw new ApiError(0, t('unreachable'));
  });
  if (response.ok) return response;
  const problem: Problem = await response.json().catch(async () => {
    await Promise.allSettled([wordsLoaded()]);
    return { reason: t('not-answering') };
  });
  throw new ApiError(response.status, problem.reason);
}

export const api = {
  games: () => call<Listing[]>('/games'),
  ownGames: (code: string) => call<Listing[]>(`/rooms/${code}/games`),
  rules: (game: string, code?: string) => call<Rules>(`${code ? `/rooms/${code}` : ''}/games/${game}/rules`),
  demonstration: (game: string) => call<Frame[]>(`/games/${game}/demonstration`),
  practiceRound: (game: string) => call<PracticeRound>(`/games/${game}/practice-round`),
  plan: (season: string) => call<Review>(`/games/${season}/plan`),
  roomPlan: (code: string, token?: string) => call<Review>(`/rooms/${code}/plan`, { token }),
  review: (body: Blob) => call<Review>('/plans', { method: 'POST', body }),
  export: async (code: string, token: string) =>
    (await send(`/rooms/${code}/export`, { method: 'POST', token, isSlow: true })).blob(),
  import: (body: Blob, key?: string) => callForSeat('/import', { method: 'POST', token: key, body }),
  /** `key` is the server's own, if it limits who can open rooms. */
  create: (room: NewRoom, key?: string) => {
    const portrait = room.hosting ? undefined : keepsakes.portrait();
    const body: NewRoom = { ...room, portrait, lang: language, draws_bots: true };
    return callForSeat('/rooms', { method: 'POST', token: key, body });
  },
  room: (code: string, token?: string) => call<RoomView>(`/rooms/${code}`, { token }),
  chat: (code: string, before: number, token?: string) =>
    call<ChatItem[]>(`/rooms/${code}/chat?before=${before}`, { token }),
  join: (code: string, body: Join) => callForSeat(`/rooms/${code}/join`, { method: 'POST', body }),
  setTerms: (code: string, token: string, body: Terms) =>
    call<RoomView>(`/rooms/${code}/terms`, { method: 'POST', token, body }),
  address: () => call<string | null>('/address'),
  pushKey: () => call<string>('/push-key'),
  alerts: (code: string, token: string, body: AlertChange) =>
    call<null>(`/rooms/${code}/alerts`, { method: 'POST', token, body }),
  claim: (code: string, body: Claim) => callForSeat(`/rooms/${code}/claim`, { method: 'POST', body }),
  delete: (code: string, token: string) => call<null>(`/rooms/${code}/delete`, { method: 'POST', token }),
  transfer: (code: string, token: string, body: Transfer) =>
    callForSeat(`/rooms/${code}/transfer`, { method: 'POST', token, body }),
  rematch: (code: string, token: string, game?: string) =>
    callForSeat(`/rooms/${code}/rematch?${new URLSearchParams(game ? { game } : {})}`, {
      method: 'POST',
      token,
    }),
  replay: (code: string, token?: string) => call<Replay>(`/rooms/${code}/replay`, { token }),
  coaching: (code: string, player: string, from: number, token?: string) =>
    call<Coaching>(`/rooms/${code}/coaching?${new URLSearchParams({ player, from: String(from) })}`, {
      token,
    }),
  hint: (code: string, token: string) => call<Advice>(`/rooms/${code}/hint`, { method: 'POST', token }),
};
