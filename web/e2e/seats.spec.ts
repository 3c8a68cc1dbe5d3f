import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { button, result } from './locators';
import { hostRoom, invite, start, takeSeat } from './rooms';

const myMatches = (page: Page) => page.getByRole('region', { name: 'My matches' });
const expectSeatedAs = (page: Page, name: string) =>
  expect(page.getByRole('listitem').filter({ hasText: new RegExp(`^\\W*${name}\\s+you`) })).toBeVisible();

async function personalLink(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Hand this seat over').click();
  const link = await page.getByLabel('Personal link').inputValue();
  await button(page, 'Close').click();
  return link;
}

/** The next request to this route is carried out, and its answer is lost. */
const loseAnswer = (page: Page, path: string) =>
  page.route(
    `**/${path}`,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );

test('a seat that release 1 stored outlasts the wrong data, a 404 and a 401, until its player removes it', async ({
  visitor,
  server,
  elsewhere,
}) => {
  const ann = await visitor();
  const post = async (path: string, data: object) =>
    (await ann.request.post(`${server.url}/api/v1/${path}`, { data })).json();
  const { code } = await post('rooms', { game: 'wishing-well', name: 'Bo' });
  const ticket = await post(`rooms/${code}/join`, { name: 'Ann' });
  await ann.evaluate(
    (ticket) => localStorage.setItem(`garnet.seat.${ticket.code}`, JSON.stringify({ ...ticket, since: 1 })),
    ticket,
  );

  await Promise.all([server.kill(), elsewhere.kill()]);
  elsewhere.url = server.url;
  await elsewhere.start();
  await ann.reload();
  await expect(myMatches(ann)).toContainText('The server cannot find it');
  await myMatches(ann).getByRole('link').click();
  await expect(ann.getByText('There is no room with that code')).toBeVisible();
  await elsewhere.kill();
  await server.start();
  // The fixture stops it again at the end.
  elsewhere.url = 'http://127.0.0.1:0';
  await elsewhere.start();

  for (const status of [404, 401]) {
    await ann.route('**/api/v1/rooms/*', (route) => route.fulfill({ status, body: 'A proxy' }), { times: 1 });
    await ann.goto(server.url);
    await expect(button(ann, `Remove room ${ticket.code}`)).toBeVisible();
  }
  await ann.reload();
  await myMatches(ann).getByRole('link', { name: 'Wishing Well' }).click();
  await expectSeatedAs(ann, 'Ann');

  await button(ann, 'Remove Ann').click();
  await expect(ann.getByRole('dialog', { name: 'You are now watching' })).toBeVisible();
  await ann.reload();
  await expect(button(ann, 'Take a seat')).toBeVisible();
  await expect(ann.getByRole('dialog')).toBeHidden();
  await ann.goto(server.url);
  await button(ann, `Remove room ${ticket.code}`).click();
  await expectAccessible(ann);
  await button(ann, 'Remove it').click();
  await expect(myMatches(ann)).toBeHidden();
  expect(await ann.evaluate(() => JSON.stringify(localStorage))).not.toContain(ticket.token);
});

test("a friend's personal link names both seats and asks, and both go on into a rematch", async ({
  visitor,
  server,
}) => {
  const ann = await visitor();
  const link = await invite(ann, 'Wishing Well', 'Ann');
  const phone = await visitor(link);
  await takeSeat(phone, 'Bo');
  const annsLink = await personalLink(ann);

  await phone.goto(annsLink);
  await expect(phone.getByRole('dialog')).toContainText('You are here as Bo, and this link is for Ann.');
  await expectAccessible(phone);
  await button(phone, 'Stay as Bo').click();
  await expectSeatedAs(phone, 'Bo');
  await expectSeatedAs(ann, 'Ann');

  await phone.reload();
  await button(phone, "Move Ann's seat here").click();
  await expectSeatedAs(phone, 'Ann');
  await phone.goto(server.url);
  await expect(myMatches(phone).getByRole('link')).toHaveText([/as Ann/, /as Bo/]);
  await myMatches(phone).getByRole('link', { name: 'as Bo' }).click();
  await expectSeatedAs(phone, 'Bo');

  const switchTo = async (name: string) => {
    await button(phone, 'Menu').click();
    await button(phone, `Switch to ${name}`).click();
  };
  await switchTo('Ann');
  await start(phone);
  for (const name of ['Menu', 'Resign', 'Yes, resign', 'Another game', /^Black and White/])
    await button(phone, name).click();
  await expectSeatedAs(phone, 'Ann');
  await phone.goto(link);
  await switchTo('Bo');
  await expect(result(phone)).toContainText('You win');
  await button(phone, 'Join the next match').click();
  await expectSeatedAs(phone, 'Bo');

  // When one seat leaves, the other is offered, and not taken unasked.
  await ann.goto(await personalLink(phone));
  await button(ann, 'Move my seat').click();
  await button(phone.getByRole('dialog', { name: 'You are now watching' }), 'Switch to Ann').click();
  await expectSeatedAs(phone, 'Ann');
});

test('a link stays in the address until it is claimed, and a lost answer loses no seat', async ({
  visitor,
  server,
}) => {
  const host = await visitor();
  const room = await hostRoom(host, 'Wishing Well');
  const token = new URL(await personalLink(host)).hash.replace('#seat=', '');
  const api = `${server.url}/api/v1/rooms/${room.slice(-6)}`;
  await host.request.post(`${api}/cast`, { data: 'Ann\nBo', headers: { authorization: `Bearer ${token}` } });
  const invitation = async (name: string) => {
    await button(host.getByRole('group', { name: 'Open invitations' }), name).click();
    const link = await host.getByLabel('Personal invitation').inputValue();
    await button(host, 'Close').click();
    return link;
  };
  const [annsInvitation, bosInvitation] = [await invitation('Ann'), await invitation('Bo')];

  const chatApp = await visitor(annsInvitation);
  await expect(chatApp.getByRole('dialog', { name: 'An invitation for Ann' })).toBeVisible();
  await button(chatApp, 'Close').click();
  expect(chatApp.url()).toBe(annsInvitation);

  const browser = await visitor(chatApp.url());
  await loseAnswer(browser, 'claim');
  await button(browser, 'Take my place').click();
  await expect(browser.getByRole('dialog')).toContainText('The server cannot be reached');
  await browser.reload();
  await expectSeatedAs(browser, 'Ann');
  await expect(browser).toHaveURL(room);

  await browser.goto(bosInvitation);
  await button(browser.getByRole('dialog', { name: 'An invitation for Bo' }), 'Stay as Ann').click();
  const moving = await personalLink(browser);
  await browser.goto(moving);
  await expect(browser.getByRole('dialog', { name: 'That seat is already here' })).toBeVisible();
  expect(browser.url()).toBe(moving);

  await chatApp.goto(moving);
  await loseAnswer(chatApp, 'transfer');
  await button(chatApp, 'Move my seat').click();
  await expect(chatApp.getByRole('dialog')).toContainText('The server cannot be reached');
  await chatApp.goto(server.url);
  await myMatches(chatApp).getByRole('link', { name: 'Wishing Well' }).click();
  await expectSeatedAs(chatApp, 'Ann');
});

test('two tabs that take seats at once keep both, and each tab keeps its own', async ({ visitor }) => {
  const link = await invite(await visitor(), 'Election', 'Ann');
  const first = await visitor(link);
  const second = await first.context().newPage();
  await second.goto(link);
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await second.route('**/join', (route) => released.then(() => route.continue()));
  await second.getByLabel('Your name').fill('Cy');
  await button(second, 'Take a seat').click();

  await takeSeat(first, 'Bo');
  await expectSeatedAs(second, 'Bo');
  release();
  await expect(second.getByRole('dialog', { name: 'Which seat?' })).toContainText('as Bo');
  await button(second, 'Stay as Cy').click();
  await Promise.all([first.reload(), second.reload()]);
  await expectSeatedAs(first, 'Bo');
  await expectSeatedAs(second, 'Cy');
});
