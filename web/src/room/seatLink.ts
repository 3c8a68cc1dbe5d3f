// Invitations and personal links. Each carries its secret after the #, which browsers never send to a server.
import { dropSeat, heldSeats, isPlayers, keepUnconfirmed } from '../api/heldSeats';
import { ApiError } from '../api/request';
import { randomHex } from '../api/random';
import type { Ticket } from '../api/responses.gen';

export interface SeatLink {
  kind: 'invite' | 'seat';
  secret: string;
  /** Whom an invitation says that it is for. */
  invited?: string;
}

export function linkInAddress(): SeatLink | undefined {
  const [, kind, secret] = /^#(seat|invite)=(\w+)/.exec(location.hash) ?? [];
  if (kind !== 'seat' && kind !== 'invite') return undefined;
  return { kind, secret, invited: new URLSearchParams(location.hash).get('for')?.slice(0, 40) };
}

/** Only once it is claimed. Until then, a chat app's "Open in browser" needs it there. */
export function removeLinkFromAddress(): void {
  history.replaceState(null, '', location.pathname);
}

/** The token with which this browser has claimed a link, or has tried to. */
export const tokenDrawnFor = (code: string, link: SeatLink): string | undefined =>
  heldSeats(code).find((seat) => seat.link === link.secret)?.token;

/** Claims a link for a new token. Every try sends the same token, so a lost answer loses nothing. */
export async function claimWithNewToken(
  code: string,
  link: SeatLink,
  claim: (token: string) => Promise<Ticket>,
): Promise<Ticket> {
  const earlier = tokenDrawnFor(code, link);
  if (earlier && !isPlayers(earlier)) return claim(earlier);
  const token = randomHex(32);
  keepUnconfirmed({ code, token }, link.secret);
  try {
    return await claim(token);
  } catch (error) {
    // Its only try was turned down, so this token has never had a seat.
    if (error instanceof ApiError && error.isRefusal) dropSeat(code, token);
    throw error;
  }
}
