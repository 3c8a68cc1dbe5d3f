// A push service on loopback, and a browser whose subscriptions lead to it.
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page, Worker } from '@playwright/test';
import { test as base } from './fixtures';
import { withServer } from './server';

interface PushService {
  origin: string;
  /** The path of each push that has come. */
  received: string[];
  /** The paths that it calls expired. */
  expired: string[];
}

export const test = base.extend<{ pushService: PushService }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  pushService: async ({}, use) => {
    const service: PushService = { origin: '', received: [], expired: [] };
    const listener = createServer(({ url = '' }, response) => {
      service.received.push(url);
      response.writeHead(service.expired.includes(url) ? 410 : 201, { connection: 'close' }).end();
    });
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    service.origin = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    await use(service);
    listener.close();
  },
  server: ({ pace, pushService }, use) =>
    withServer({ pace, flags: ['--allow-alerts-to', pushService.origin] }, use),
});

/**
 * Runs in a page or a worker, in place of the browser's own push service. The nth subscription has the path /n. The
 * count is kept in a cache, which pages and the worker share.
 */
function standIn({ origin, keys }: { origin: string; keys: Record<string, string> }) {
  const load = async (): Promise<{ count: number; isLive: boolean }> =>
    (await caches.match('/stand-in'))?.json() ?? { count: 0, isLive: false };
  const save = async (count: number, isLive: boolean) =>
    (await caches.open('stand-in')).put('/stand-in', Response.json({ count, isLive }));
  const subscription = (count: number) => ({
    endpoint: `${origin}/${count}`,
    toJSON: () => ({ keys }),
    unsubscribe: () => save(count, false),
  });
  Object.assign(PushManager.prototype, {
    async getSubscription() {
      const { count, isLive } = await load();
      return isLive ? subscription(count) : null;
    },
    async subscribe() {
      const { count, isLive } = await load();
      if (!isLive) await save(count + 1, true);
      return subscription(isLive ? count : count + 1);
    },
  });
}

/** Allows notifications in a page's browser, and leads its subscriptions to the service. Gives its service worker. */
export async function allowPushes(page: Page, { origin }: PushService): Promise<Worker> {
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const context = page.context();
  await context.grantPermissions(['notifications']);
  await context.addInitScript(standIn, { origin, keys });
  await page.evaluate(standIn, { origin, keys });
  const started = context.waitForEvent('serviceworker');
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('/worker.js');
    await navigator.serviceWorker.ready;
  });
  const worker = await started;
  await worker.evaluate(standIn, { origin, keys });
  return worker;
}
