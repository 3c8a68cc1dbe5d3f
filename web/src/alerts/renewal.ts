// The part of the service worker that subscribes again when a push subscription ends.
// It imports only types: code shared with the pages would be split off into a module, which the worker cannot load.
import type { AlertChange } from '../api/requests.gen';
import type { RoomView, Ticket } from '../api/responses.gen';

/** A seat, and the language in which its page was last read. The worker has no language of its own. */
interface Reader extends Ticket {
  lang: string;
}

export type Instruction =
  /** Checks the seat that is being visited, if any, and then each seat whose subscription has changed. */
  | { type: 'renew'; seat?: Reader }
  /** The player no longer wants this room's pushes. */
  | { type: 'stop'; code: string };

/** A seat whose pushes this browser wants, with the endpoint that its room was last known to have. */
interface Subscribed extends Reader {
  endpoint: string;
}

/** A worker cannot read the pages' local storage, so it keeps the seats in a cache, each under its room's code. */
const openSeats = (): Promise<Cache> => caches.open('garnet.pushes');

async function remembered(key: RequestInfo): Promise<Subscribed | undefined> {
  const entry = await (await openSeats()).match(key);
  return entry?.json();
}

async function remember(seat: Subscribed): Promise<void> {
  await (await openSeats()).put(seat.code, new Response(JSON.stringify(seat)));
}

async function forget(code: string): Promise<void> {
  await (await openSeats()).delete(code);
}

function call({ token }: Ticket, path: string, change?: AlertChange): Promise<Response> {
  return fetch(`/api/v1${path}`, {
    method: change ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', 'garnet-player': '1' },
    body: JSON.stringify(change),
  });
}

/** Has the room push to a subscription, in the seat's language. */
async function register(seat: Reader, subscription: PushSubscription): Promise<void> {
  const { endpoint } = subscription;
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const device = { endpoint, p256dh, auth, lang: seat.lang };
  const answer = await call(seat, `/rooms/${seat.code}/alerts`, { type: 'subscribe', device });
  if (answer.ok) await remember({ ...seat, endpoint });
}

// A field with an initialiser, or a `#private` member, is compiled for old browsers to an import of shared helpers, and
// the service worker cannot import.
export class Renewal {
  declare private last: Promise<unknown>;
  declare private readonly registration: ServiceWorkerRegistration;

  constructor(registration: ServiceWorkerRegistration) {
    this.last = Promise.resolve();
    this.registration = registration;
  }

  /** One at a time, or two tabs would each replace the subscription. What fails is tried again on the next visit. */
  follow(instruction: Instruction): Promise<unknown> {
    const work = () =>
      instruction.type === 'stop' ? forget(instruction.code) : this.renewAll(instruction.seat);
    this.last = this.last.then(work).catch(console.warn);
    return this.last;
  }

  private async renewAll(visited?: Reader): Promise<void> {
    if (visited) await this.renew(visited);
    for (const key of await (await openSeats()).keys()) {
      const seat = await remembered(key);
      const current = await this.registration.pushManager.getSubscription();
      if (seat && seat.endpoint !== current?.endpoint) await this.renew(seat);
    }
  }

  private async renew(seat: Reader): Promise<void> {
    const answer = await call(seat, `/rooms/${seat.code}`);
    if (answer.status === 401) return forget(seat.code);
    if (!answer.ok) return;
    const room: RoomView = await answer.json();
    if (room.status === 'finished') return forget(seat.code);

    const { pushManager } = this.registration;
    const current = await pushManager.getSubscription();
    const before = await remembered(seat.code);
    if (current && room.alerts.devices.includes(current.endpoint)) {
      const hasNewLanguage = before && before.lang !== seat.lang;
      return hasNewLanguage ? register(seat, current) : remember({ ...seat, endpoint: current.endpoint });
    }
    if (before?.token !== seat.token) return;

    // The room drops an endpoint that its push service calls expired, though the browser may still offer it.
    if (current?.endpoint === before.endpoint) await current.unsubscribe();
    const applicationServerKey: string = await (await call(seat, '/push-key')).json();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    await call(seat, `/rooms/${seat.code}/alerts`, { type: 'unsubscribe', endpoint: before.endpoint });
    await register(seat, subscription);
  }
}
