// The stage as a television shows it. games.spec.ts checks each game's board on it.
import { expect, type Page } from '@playwright/test';
import { test } from './fixtures';
import { expectLegible, TELEVISION } from './legibility';
import { button, feed, result } from './locators';
import { playOut } from './play';
import { HostedRoom, hostRoom, playBots } from './rooms';

test('the lobby, a briefing and a long announcement can be read, and the announcement covers nothing', async ({
  visitor,
}) => {
  const lobby = await visitor(`${await hostRoom(await visitor(), 'Season 1')}/stage`);
  await lobby.setViewportSize(TELEVISION);
  await expect(lobby.getByRole('region', { name: 'Join' })).toBeVisible();
  await expectLegible(lobby);

  const room = await HostedRoom.startOwnGame(visitor, ['Ann', 'Bo', 'Cy', 'Di']);
  const stage = await visitor(`${room.link}/stage`);
  await stage.setViewportSize(TELEVISION);
  await expect(stage.getByText('Name a number.')).toBeVisible();
  await expectLegible(stage);

  await room.endPhase();
  await expect(feed(stage)).toBeVisible();
  await room.order({ type: 'announce', text: 'Please come back to your seats. '.repeat(15) });
  const notice = stage.getByRole('status').filter({ hasText: 'Please come back' });
  await expect(notice).toBeInViewport({ ratio: 1 });
  const feedBottom = await feed(stage).evaluate((element) => element.getBoundingClientRect().bottom);
  expect((await notice.boundingBox())?.y).toBeGreaterThanOrEqual(feedBottom);
  await expectLegible(stage);
});

test("a host's long rules are shown a page at a time, to their end", async ({ visitor }) => {
  const rules = Array.from({ length: 20 }, (_, at) => `This is rule ${at + 1}.`).join('\n\n');
  const room = await HostedRoom.startOwnGame(visitor, ['Ann', 'Bo', 'Cy', 'Di'], {}, rules);
  const stage = await visitor();
  await stage.setViewportSize(TELEVISION);
  await stage.clock.install();
  await stage.goto(`${room.link}/stage`);
  await expect(stage.getByText('1 / 2')).toBeVisible();
  await expect(stage.getByText('This is rule 1.')).toBeInViewport();
  await expect(stage.getByText('This is rule 20.')).not.toBeInViewport();
  await stage.clock.fastForward(12_000);
  await expect(stage.getByText('2 / 2')).toBeVisible();
  await expect(stage.getByText('This is rule 20.')).toBeInViewport();
});

declare global {
  interface Window {
    locks: { released: boolean }[];
    /** For each `AudioContext`, the type of the event in which it was made. */
    soundOpenedIn: (string | undefined)[];
  }
}

/** A browser without a screen grants no wake lock, so this stands in for the device. */
function watchDevice() {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    window.locks.push(lock);
    return lock as unknown as WakeLockSentinel;
  };
  window.soundOpenedIn = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.soundOpenedIn.push(window.event?.type);
    }
  };
}

const heldLocks = (page: Page) =>
  page.evaluate(() => window.locks.filter(({ released }) => !released).length);

test('the stage, and a phone while its match lasts, keep the screen awake', async ({ visitor, server }) => {
  const phone = await visitor();
  await phone.evaluate(watchDevice);
  await playBots(phone, 'Black and White');
  await expect.poll(() => heldLocks(phone)).toBe(1);

  const stage = await visitor(server.url);
  await stage.addInitScript(watchDevice);
  await stage.goto(`${phone.url()}/stage`);
  await expect.poll(() => heldLocks(stage)).toBe(1);
  // A browser takes the lock away while a page is hidden.
  await stage.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => heldLocks(stage)).toBe(1);

  await playOut(phone);
  await expect(result(stage)).toBeVisible();
  await expect.poll(() => heldLocks(phone)).toBe(0);
  expect(await heldLocks(stage)).toBe(1);
});

test('sound is opened in a tap, as Safari needs', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'wishing-well', ['Ann', 'Bo']);
  const stage = await visitor(`${room.link}/stage`);
  await stage.evaluate(watchDevice);
  await button(stage, 'Sound').click();
  expect(await stage.evaluate(() => window.soundOpenedIn)).toEqual(['click']);
});

test('a browser that is too old says so in both languages, and does not start the site', async ({
  visitor,
}) => {
  const page = await visitor();
  await page.addInitScript(() => Reflect.deleteProperty(window, 'HTMLDialogElement'));
  await page.reload();
  await expect(page.getByText('This browser is too old for Garnet.')).toBeVisible();
  await expect(page.getByText('브라우저가 너무 오래되어')).toBeVisible();
  await expect(page.locator('body > :visible')).toHaveCount(1);
});
