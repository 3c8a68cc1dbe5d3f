import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { button, result } from './locators';

const KEY = 'garnet.puzzle';
const tiles = (page: Page) => page.getByRole('group', { name: 'Tiles' }).getByRole('button');
const found = (page: Page) => page.getByRole('region', { name: 'Found' }).getByRole('listitem');
const timer = (page: Page) => page.getByRole('timer');
const status = (page: Page) => page.getByRole('status');

/** Stops the page's calendar at a time in UTC. It must be past, since the server gives no later day's tiles. */
const setTime = (page: Page, time: string) => page.clock.setFixedTime(new Date(`${time}Z`));

async function openAt(page: Page, time: string) {
  await setTime(page, time);
  await page.goto(new URL('/puzzle', page.url()).href);
}

async function labels(page: Page) {
  const figures = tiles(page).getByRole('img', { name: / on / });
  await expect(figures).toHaveCount(9);
  return figures.evaluateAll((all) => all.map((tile) => String(tile.ariaLabel)));
}

/** Reads the tiles as a screen reader would, and sorts every three places into haps and the rest. */
async function survey(page: Page) {
  const features = (await labels(page)).map((label) => label.split(' '));
  const places = features.map((_, at) => at + 1);
  const trios = places.flatMap((a) => places.slice(a).flatMap((b) => places.slice(b).map((c) => [a, b, c])));
  const isHap = (trio: number[]) =>
    [1, 2, 4].every((word) => new Set(trio.map((place) => features[place - 1][word])).size !== 2);
  return { haps: trios.filter(isHap), duds: trios.filter((trio) => !isHap(trio)) };
}

async function call(page: Page, trio: number[]) {
  for (const place of trio)
    await tiles(page)
      .nth(place - 1)
      .click();
  await button(page, /^Hap/).click();
}

async function solveByKeys(page: Page) {
  const { haps } = await survey(page);
  await page.keyboard.type(`${haps.map((hap) => `${hap.join('')}h`).join('')}g`);
  await expect(result(page)).toBeVisible();
}

test('a player finds every hap, pays for wrong calls and loses nothing in a reload', async ({ visitor }) => {
  const page = await visitor();
  await setTime(page, '2025-03-14T09:00:00');
  await page.getByRole('link', { name: /Daily puzzle/ }).click();
  await expect(page.getByRole('img', { name: /covered/ })).toHaveCount(9);
  await expectAccessible(page);
  await button(page, 'Start').click();
  const { haps, duds } = await survey(page);

  await call(page, haps[0]);
  await expect(status(page)).toContainText(`${haps[0].join('·')} is a hap`);
  await call(page, haps[0]);
  await expect(status(page)).toContainText('already found');
  await call(page, duds[0]);
  await expect(status(page)).toContainText('just two share');
  await button(page, /^Gyul/).dblclick();
  await expect(status(page)).toContainText('still a hap to find');
  await expect(timer(page)).toHaveText('0:30');

  await tiles(page).first().click();
  await setTime(page, '2025-03-14T09:00:45');
  await expect(timer(page)).toHaveText('1:15');
  await page.reload();
  await expect(timer(page)).toHaveText('1:15');
  await expect(found(page)).toHaveCount(1);
  await expect(tiles(page).first()).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  for (const hap of haps.slice(1)) await call(page, hap);
  await expect(found(page).locator('b')).toHaveText(haps.map((hap) => hap.join('·')));
  await button(page, /^Gyul/).click();
  await openAt(page, '2025-03-14T18:00:00');
  await expect(result(page)).toContainText('Solved in 1:15');
  await expectAccessible(page);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Gyul! Hap! 14 March 2025\n1:15 with 3 wrong calls\nStreak: 1 day\n${page.url()}`,
  );
});

test('a date has the same tiles for everyone, and the next has others', async ({ visitor }) => {
  const boards = [];
  for (const time of ['2025-03-14T00:01:00', '2025-03-14T23:59:00', '2025-03-15T00:01:00']) {
    const page = await visitor();
    await openAt(page, time);
    await button(page, 'Start').click();
    boards.push(await labels(page));
  }
  expect(boards[1]).toEqual(boards[0]);
  expect(boards[2]).not.toEqual(boards[0]);
});

test('a clock that is set ahead gets no tiles', async ({ visitor }) => {
  const page = await visitor();
  await openAt(page, '2999-01-01T09:00:00');
  await button(page, 'Start').click();
  await expect(page.getByText('That day has no puzzle yet')).toBeVisible();
  await expect(page.getByRole('img', { name: /covered/ })).toHaveCount(9);
});

test('a streak outlasts the loss of site storage', async ({ visitor }) => {
  const page = await visitor();
  await page.goto(new URL('/puzzle', page.url()).href);
  await button(page, 'Start').click();
  const noted = page.waitForResponse('**/me/settings');
  await solveByKeys(page);
  await noted;
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
});

test('a streak is played by keyboard, survives midnight and ends with a missed day', async ({ visitor }) => {
  const page = await visitor();
  await openAt(page, '2025-03-31T23:59:00');
  await button(page, 'Start').press('Enter');
  await expect(tiles(page).first()).toBeFocused();
  await openAt(page, '2025-04-01T00:01:00');
  await solveByKeys(page);
  await expect(page.getByRole('heading', { name: 'Solved in 2:00' })).toBeFocused();

  await button(page, "Go to today's puzzle").press('Enter');
  await button(page, 'Start').press('Enter');
  await solveByKeys(page);
  await expect(page.getByLabel('Result as text')).toHaveValue(/1 April 2025\n.*\nStreak: 2 days/);

  await openAt(page, '2025-04-02T12:00:00');
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  await openAt(page, '2025-04-03T12:00:00');
  await expect(page.getByText('No streak yet')).toBeVisible();
});

test('a second tab keeps up with the first', async ({ visitor }) => {
  const page = await visitor();
  await openAt(page, '2025-03-14T09:00:00');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(button(other, 'Start')).toBeVisible();
  await button(page, 'Start').click();
  await call(page, (await survey(page)).haps[0]);
  await expect(found(other)).toHaveCount(1);
});

test('damaged storage does no harm', async ({ visitor }) => {
  const page = await visitor();
  const store = async (text: string) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
    await openAt(page, '2025-03-14T09:00:00');
  };
  for (const text of ['{"attempt":', 'null', '7', '{"attempt":{"day":"x"},"solved":{}}']) {
    await store(text);
    await button(page, 'Start').click();
    await expect(timer(page)).toHaveText('0:00');
  }
  const { attempt } = JSON.parse(await page.evaluate((key) => localStorage.getItem(key) ?? '', KEY));
  const damage = { calls: ['0·1·99', null, 4], picked: [0, 'x', 12] };
  await store(JSON.stringify({ attempt: { ...attempt, ...damage }, solved: [null, 'x'] }));
  await solveByKeys(page);
  await expect(result(page)).toContainText('no wrong calls');
});
