// The service worker. It shows pushes, and caches nothing.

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

scope.addEventListener('push', (event) => {
  const { title, body, room } = event.data.json();
  // A room's newest alert takes the place of its last, and still rings.
  const options = { body, tag: room, renotify: true, icon: '/icon-192.png' };
  event.waitUntil(scope.registration.showNotification(title, options));
});

async function show(path: string): Promise<unknown> {
  const pages = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? scope.clients.openWindow(path);
}

scope.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(`/r/${event.notification.tag}`));
});
