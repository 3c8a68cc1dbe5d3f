// The service worker. It shows pushes and keeps their subscription alive. It serves no page.
import { Renewal, type Instruction } from './alerts/renewal';

interface Waiting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The part of a service worker's scope that is used here. Its own types cannot be mixed with a page's. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(which: {
      type: 'window';
      includeUncontrolled: true;
    }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'pushsubscriptionchange', listener: (event: Waiting) => void): void;
  addEventListener(type: 'message', listener: (event: Waiting & { data: Instruction }) => void): void;
  addEventListener(type: 'push', listener: (event: Waiting & { data: { json(): Message } }) => void): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: Waiting & { notification: Notification }) => void,
  ): void;
}

interface Message {
  title: string;
  body: string;
  room: string;
}

const scope = self as unknown as Scope;
const renewal = new Renewal(scope.registration);

// No page depends on this worker's version, so a new one need not wait for every tab to close.
scope.addEventListener('install', (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener('message', (event) => event.waitUntil(renewal.follow(event.data)));
scope.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(renewal.follow({ type: 'renew' })),
);

/**
 * A room's newest alert takes the place of its last, and still rings. A `tag` cannot do that: Safari ignores it, and
 * Firefox replaces the notification in silence.
 */
async function notify({ title, body, room }: Message): Promise<void> {
  const earlier = await scope.registration.getNotifications();
  await scope.registration.showNotification(title, { body, data: room, icon: '/icon-192.png' });
  for (const notification of earlier) if (notification.data === room) notification.close();
}

scope.addEventListener('push', (event) => event.waitUntil(notify(event.data.json())));

async function show(path: string): Promise<unknown> {
  const pages = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? scope.clients.openWindow(path);
}

scope.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(`/r/${event.notification.data}`));
});
