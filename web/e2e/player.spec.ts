// A player who outlasts their browser's storage, and their career.
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, gameCard, result } from './locators';
import { playMoves, playOut } from './play';
import { hostRoom, invite, resign, start, takeSeat } from './rooms';

const myMatches = (page: Page) => page.getByRole('region', { name: 'My matches' });
const goTo = (page: Page, path: string) => page.goto(new URL(path, page.url()).href);
const figure = (page: Page, label: string) =>
  page.locator('dl > div', { hasText: label }).getByRole('definition');

async function openMyPage(page: Page) {
  await goTo(page, '/me');
  await expect(page.getByRole('heading', { name: 'Devices' })).toBeVisible();
}

test('a player clears site storage, and keeps their seats, name and language', async ({ visitor }) => {
  const ann = await visitor();
  const link = await invite(ann, 'Wishing Well', 'Ann');
  const bo = await visitor(link);
  await takeSeat(bo, 'Bo');
  await start(ann, bo);
  await playMoves(ann, 1);
  expect(await ann.evaluate(() => document.cookie)).toBe('');

  await ann.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await ann.reload();
  await playMoves(bo, 1);
  await playMoves(ann, 1);

  await goTo(ann, '/');
  await ann.getByLabel('Language').selectOption('ko');
  await expect(ann.getByRole('link', { name: '내 페이지' })).toBeVisible();
  await ann.evaluate(() => localStorage.clear());
  await ann.reload();
  await ann.getByRole('link', { name: '내 페이지' }).click();
  await expect(ann.getByRole('heading', { name: 'Ann' })).toBeVisible();
  await expect(ann.getByRole('region', { name: '매치와 시즌' })).toContainText('진행 중');
});

test('a player plays from two devices, and signs one out', async ({ visitor }) => {
  const phone = await visitor();
  const link = await invite(phone, 'Wishing Well', 'Ann');
  const bo = await visitor(link);
  await takeSeat(bo, 'Bo');
  await start(phone, bo);
  await button(phone, 'Menu').click();
  await button(phone, 'Add a device').click();
  const code = await phone.getByLabel('Code for your other device').innerText();
  await expectAccessible(phone);
  await button(phone, 'Close').click();

  const laptop = await visitor();
  await laptop.getByRole('link', { name: 'My page' }).click();
  await laptop.getByLabel('Code or link').fill('BCDFG-HJKMN');
  await button(laptop, 'Next').click();
  await expect(laptop.getByText('That code or link does not work')).toBeVisible();
  await expectAccessible(laptop);
  await laptop.getByLabel('Code or link').fill(code.toLowerCase());
  await button(laptop, 'Next').click();
  await button(laptop, 'Sign in as Ann').click();
  await laptop.getByRole('link', { name: 'Wishing Well' }).click();
  for (const [device, other, amount] of [
    [laptop, phone, '51'],
    [phone, laptop, '52'],
  ] as const) {
    await device.getByRole('textbox', { name: 'Amount' }).fill(amount);
    await button(device, /^Seal:/).click();
    await expect(board(other)).toContainText(`+${amount}`);
    await playMoves(bo, 1);
    await expect(other.getByRole('heading', { name: 'Your move' })).toBeVisible();
  }

  await openMyPage(phone);
  const devices = phone.getByRole('list', { name: 'Devices' }).getByRole('listitem');
  await expect(devices).toHaveText([/Chrome · Linux.*This device/, /Last here on/]);
  await button(devices.last(), 'Sign out').click();
  await button(phone, 'Yes, sign it out').click();
  await expect(devices).toHaveCount(1);
  await expect(laptop.getByRole('dialog', { name: 'You are now watching' })).toBeVisible();
  await goTo(laptop, '/me');
  await expect(laptop.getByText('This device is signed out')).toBeVisible();
});

test("a host is offered a recovery link, and it brings their season to a new device with that device's own match", async ({
  visitor,
}) => {
  const lost = await visitor();
  const room = await hostRoom(lost, 'Season 1');
  await button(lost, 'Get a recovery link').click();
  const link = await lost.getByRole('dialog').getByRole('textbox').inputValue();
  await expectAccessible(lost);
  await button(lost, 'Close').click();
  await expect(button(lost, 'Get a recovery link')).toBeHidden();
  await lost.context().clearCookies();

  const fresh = await visitor();
  await invite(fresh, 'Wishing Well', 'Guest');
  await fresh.goto(link);
  await expect(fresh.getByText('This device will become Kim')).toBeVisible();
  await expectAccessible(fresh);
  await button(fresh, 'Sign in, and bring them along').click();
  await expect(fresh.getByRole('heading', { name: 'Kim' })).toBeVisible();
  expect(fresh.url()).not.toContain('#');
  await goTo(fresh, '/');
  await expect(myMatches(fresh).getByRole('link')).toHaveText([/Wishing Well/, /Season 1/]);
  await fresh.goto(room);
  await expect(button(fresh, /^Start$/)).toBeVisible();
});

test('a seat that the first release stored is adopted, and its token leaves the browser but still works', async ({
  visitor,
  server,
}) => {
  const ann = await visitor();
  const data = { game: 'wishing-well', name: 'Ann' };
  const { code, token } = await (await ann.request.post(`${server.url}/api/v1/rooms`, { data })).json();
  await ann.evaluate((seat) => localStorage.setItem(`garnet.seat.${seat.code}`, JSON.stringify(seat)), {
    code,
    token,
    since: 1,
  });
  await ann.reload();
  await expect.poll(() => ann.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
  await ann.evaluate(() => localStorage.clear());
  await ann.reload();
  await myMatches(ann).getByRole('link', { name: 'Wishing Well' }).click();
  await expect(button(ann, /^Start$/)).toBeVisible();
  const headers = { authorization: `Bearer ${token}` };
  expect((await (await ann.request.get(`${server.url}/api/v1/rooms/${code}`, { headers })).json()).you).toBe(
    0,
  );
});

test('a name that is typed in a room with a host does not become the name on the profile', async ({
  visitor,
}) => {
  const link = await hostRoom(await visitor(), 'Wishing Well');
  const ann = await visitor();
  await invite(ann, 'Wishing Well', 'Ann');
  await ann.goto(link);
  await takeSeat(ann, 'Fox');
  await openMyPage(ann);
  await expect(ann.getByRole('region', { name: 'Career' }).getByRole('heading')).toHaveText('Ann');
});

test('a win is rated and counted, and a career is shared, downloaded and deleted', async ({ visitor }) => {
  const ann = await visitor();
  const bo = await visitor(await invite(ann, 'Wishing Well', 'Ann'));
  await takeSeat(bo, 'Bo');
  await start(ann, bo);
  await resign(bo);
  await expect(result(ann)).toContainText('Rating against people 1500 → 1662');
  await expect(button(ann, 'Get a recovery link')).toBeVisible();
  await result(ann).getByRole('link', { name: 'Rating' }).click();
  await expect(figure(ann, 'Won')).toHaveText('1');
  await expect(ann.getByRole('row', { name: 'Wishing Well' })).toContainText('1662?');
  await expect(ann.getByRole('region', { name: 'Matches and seasons' })).toContainText(
    /against Bo\s+Won\s+\+162/,
  );
  await button(ann, 'Edit').click();
  await ann.getByLabel('Your name').fill('Annie');
  await button(ann, 'Save').click();
  await ann.getByLabel('Share my career').click();
  const link = await ann.getByLabel('Link to your career').inputValue();
  await expectAccessible(ann);

  await bo.goto(link);
  await expect(bo.getByRole('heading', { name: 'Annie' })).toBeVisible();
  await expect(bo.getByRole('row', { name: 'Wishing Well' })).toContainText('1662?');
  await expectAccessible(bo);

  const [download] = await Promise.all([
    ann.waitForEvent('download'),
    button(ann, 'Download my data').click(),
  ]);
  const { career, places } = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect([career.name, places[0].result.finish]).toEqual(['Annie', 'won']);
  await button(ann, 'Delete me').click();
  await button(ann, 'Yes, delete me').click();
  await expect(ann.getByText('Your player has been deleted')).toBeVisible();
  await goTo(ann, '/');
  await expect(myMatches(ann)).toBeHidden();
  await bo.reload();
  await expect(bo.getByText('This career is private, or its player has gone')).toBeVisible();
});

test("a ladder's first rung is played until it is won, which opens the second", async ({ visitor }) => {
  const page = await visitor();
  await gameCard(page, 'Black and White').getByRole('link', { name: 'Ladder' }).click();
  const next = page.getByRole('region', { name: 'Next opponent' });
  let hasWon = false;
  for (let tries = 0; !hasWon; tries++) {
    await expect(next).toContainText('Rung 1 of 8');
    const name = await next.getByRole('heading').innerText();
    await button(page, `Challenge ${name}`).click();
    if (!tries) await button(page, "Let's play").click();
    await expect(board(page)).toContainText(name);
    await playOut(page);
    const onward = result(page).getByRole('link', { name: /ladder/ });
    hasWon = (await onward.innerText()).includes('Rung 1 is won');
    await expect(result(page).getByRole('heading', { name: 'You win' })).toHaveCount(Number(hasWon));
    await onward.click();
  }
  await expect(next).toContainText('Rung 2 of 8');
  await expectAccessible(page);
  await openMyPage(page);
  await expect(figure(page, 'Rungs climbed')).toHaveText('1');
  await expect(page.getByRole('region', { name: 'With the cast' })).toContainText('came out ahead in 1 of');
});
