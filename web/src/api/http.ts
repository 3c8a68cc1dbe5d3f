import { language } from '../wording';
import { keepSeat, keepUnconfirmed } from './heldSeats';
import { keepsakes } from './keepsakes';
import { player } from './player.svelte';
import { call, send, type Call } from './request';
import type { AlertChange, Claim, Join, NewRoom, PairingRequest, Transfer } from './requests.gen';
import type {
  Advice,
  ChatItem,
  Coaching,
  Frame,
  ListedTable,
  Listing,
  PracticeRound,
  Replay,
  Review,
  RoomView,
  Rules,
  Terms,
  Ticket,
} from './responses.gen';

/** A ticket is stored as soon as it arrives, so that no caller can lose one. It then becomes the player's. */
async function callForSeat(path: string, how: Call): Promise<Ticket> {
  const given = await call<Ticket>(path, how);
  keepUnconfirmed(given);
  const ticket = await player.adopt(given);
  keepSeat(ticket);
  void player.refresh();
  return ticket;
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
  /** Without a `game`, any duel will do. */
  pair: async (name: string, game?: string, key?: string) => {
    await player.require();
    const body: PairingRequest = { name, game, portrait: keepsakes.portrait() };
    return callForSeat('/pairings', { method: 'POST', token: key, body });
  },
  tables: () => call<ListedTable[]>('/tables'),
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
