// Changing which player, if any, this browser is.
import { dropSeat, heldSeats, isPlayers } from '../api/heldSeats';
import { keepsakes } from '../api/keepsakes';
import { call } from '../api/request';
import type { SignInRequest } from '../api/requests.gen';
import { ME } from '../shell/route.svelte';

/** The page is loaded afresh, as whoever the cookie now says. The server gives their seats, name and portrait again. */
function startAfresh(hash = ''): void {
  for (const { code, token } of heldSeats()) if (isPlayers(token)) dropSeat(code, token);
  keepsakes.forgetProfile();
  history.replaceState(null, '', ME + hash);
  location.reload();
}

export async function signIn(body: SignInRequest): Promise<void> {
  await call('/me/sign-in', { method: 'POST', body });
  startAfresh();
}

/** For after this device has been signed out, or its player deleted. */
export async function leave(reason: 'signed-out' | 'deleted'): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  // That ends its push subscription too.
  await worker?.unregister();
  startAfresh(`#${reason}`);
}
