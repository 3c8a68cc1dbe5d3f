import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { button } from './locators';
import { playMoves } from './play';
import { allowPushes, test } from './pushes';
import { invite, start, takeSeat } from './rooms';

test('a player who comes back is told what they missed, and can ask to be alerted', async ({ visitor }) => {
  const ann = await visitor();
  const link = await invite(ann, 'Wishing Well', 'Ann');
  const bo = await visitor(link);
  await takeSeat(bo, 'Bo');
  await start(ann, bo);
  await expect(bo).toHaveTitle(/^Your move/);
  await playMoves(bo, 1);
  await expect(bo).not.toHaveTitle(/^Your move/);
  await bo.goto('about:blank');

  await button(ann, 'Menu').click();
  await button(ann, 'Alerts').click();
  await ann.getByLabel('Webhook URL').fill('not an address');
  await button(ann, 'Connect').click();
  await expect(ann.getByRole('dialog')).toContainText("A Discord webhook's address looks like");
  await ann.getByLabel('A sound when it is my move').check();
  await expectAccessible(ann);
  await button(ann, 'Close').click();
  await button(ann, 'Menu').click();
  await button(ann, 'Resign').click();
  await button(ann, 'Yes, resign').click();

  await bo.clock.setSystemTime(Date.now() + 3_600_000);
  await bo.goto(link);
  const since = bo.getByRole('region', { name: 'Since you last looked' });
  await expect(since).toContainText('You win.');
  await expect(since).not.toContainText('You seal');
  await expectAccessible(bo);
  await button(bo, 'Got it').click();
  await expect(since).toBeHidden();
});

async function togglePushes(page: Page, press: string, then: string) {
  await button(page, 'Menu').click();
  await button(page, 'Alerts').click();
  await button(page, press).click();
  await expect(button(page, then)).toBeVisible();
  await button(page, 'Close').click();
}

const codeOf = (link: string) => link.slice(link.lastIndexOf('/') + 1);

/** The paths of the devices that the server has for the seat that a page holds. */
async function devices(page: Page, link: string): Promise<string[]> {
  return page.evaluate(async (code) => {
    const { token } = JSON.parse(localStorage[`garnet.seat.${code}`]);
    const headers = { authorization: `Bearer ${token}`, 'garnet-player': '1' };
    const answer = await fetch(`/api/v1/rooms/${code}`, { headers });
    return (await answer.json()).alerts.devices.map((endpoint: string) => new URL(endpoint).pathname);
  }, codeOf(link));
}

test('a hidden tab gets pushes, and a subscription that ends is renewed until it is stopped', async ({
  visitor,
  server,
  pushService,
}) => {
  const ann = await visitor();
  const link = await invite(ann, 'Wishing Well', 'Ann');
  const bo = await visitor(link);
  const worker = await allowPushes(bo, pushService);
  await takeSeat(bo, 'Bo');
  await bo.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await togglePushes(bo, 'Notify this device', 'Stop notifying this device');

  pushService.expired.push('/1');
  await button(ann, /^Start$/).click();
  await expect.poll(() => pushService.received).toEqual(['/1']);
  await expect.poll(() => devices(bo, link)).toEqual(['/2']);

  const lose = () =>
    bo.evaluate(async () => {
      const { pushManager } = await navigator.serviceWorker.ready;
      await (await pushManager.getSubscription())?.unsubscribe();
    });
  // The browser says so, while the room is closed.
  await bo.goto(server.url);
  await lose();
  await worker.evaluate(
    `dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil() {} }))`,
  );
  await expect.poll(() => devices(bo, link)).toEqual(['/3']);

  // The browser says nothing.
  await lose();
  await bo.goto(link);
  await expect.poll(() => devices(bo, link)).toEqual(['/4']);

  await button(bo, "Let's play").click();
  await togglePushes(bo, 'Stop notifying this device', 'Notify this device');
  await bo.goto(server.url);
  const other = await invite(bo, 'Wishing Well', 'Bo');
  await togglePushes(bo, 'Notify this device', 'Stop notifying this device');
  const isRemembered = (code: string) => caches.match(`/${code}`).then(Boolean);
  await expect.poll(() => bo.evaluate(isRemembered, codeOf(other))).toBe(true);
  await lose();
  await bo.reload();
  await expect.poll(() => devices(bo, other)).toEqual(['/5']);
  expect(await devices(bo, link)).toEqual([]);
});

test("a room's notification replaces its last, and opens that room", async ({ visitor, pushService }) => {
  const worker = await allowPushes(await visitor(), pushService);
  const outcome = await worker.evaluate(async () => {
    const { registration, clients } = self as unknown as {
      registration: ServiceWorkerRegistration;
      clients: object;
    };
    const fire = (type: string, fields: object) =>
      new Promise((waitUntil) => dispatchEvent(Object.assign(new Event(type), { waitUntil }, fields)));
    // Like Safari, it drops a notification's tag.
    const shown = new Set<{ title: string; data: unknown; close(): void }>();
    Object.assign(registration, {
      getNotifications: async () => [...shown],
      async showNotification(title: string, { data }: NotificationOptions) {
        const notification = { title, data, close: () => void shown.delete(notification) };
        shown.add(notification);
      },
    });
    Object.assign(clients, { openWindow: async (path: string) => path });
    for (const [room, title] of [
      ['AAAA', 'first'],
      ['BBBB', 'other'],
      ['AAAA', 'second'],
    ])
      await fire('push', { data: { json: () => ({ room, title, body: '' }) } });
    const titles = [...shown].map(({ title }) => title);
    return { titles, opened: await fire('notificationclick', { notification: [...shown][1] }) };
  });
  expect(outcome).toEqual({ titles: ['other', 'second'], opened: '/r/AAAA' });
});
