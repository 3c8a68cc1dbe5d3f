// The address for links and QR codes that other devices will open.
import { api } from '../api/http';

/** A phone that opens one of these names reaches itself, and not the server. */
const isOnServersMachine = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** What the server has said, where the page's own address will not do. Null if no other device can reach it. */
let fromServer = $state<string | null>();
let isAsking = false;

function ask(): void {
  if (!isOnServersMachine || isAsking || fromServer !== undefined) return;
  isAsking = true;
  api.address().then(
    (origin) => (fromServer = origin),
    // The next link that is drawn asks again.
    () => (isAsking = false),
  );
}

/** The origin to put in a link that is shared. */
export function sharedOrigin(): string {
  ask();
  return fromServer ?? location.origin;
}

/** Whether the server listens on its own machine alone. */
export const isUnreachable = (): boolean => fromServer === null;
