import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test, type Visitor } from './fixtures';
import { board, button, chat, feed, gameCard, open, result } from './locators';
import { playOut } from './play';
import { invite, start, takeSeat } from './rooms';

async function twoFriends(visitor: Visitor, game: string) {
  const ann = await visitor();
  const link = await invite(ann, game, 'Ann');
  const hong = await visitor(link);
  await takeSeat(hong, '홍진호');
  await start(ann, hong);
  return { ann, hong, link };
}

test('the home page filters games, shows rules and finds a room by its code', async ({ visitor }) => {
  const page = await visitor();
  await page.getByLabel('Players').selectOption('13');
  await expect(gameCard(page, '1-2-3 Game')).toBeVisible();
  await expect(gameCard(page, 'Wishing Well')).toBeHidden();
  for (const players of ['6', '8']) {
    await page.getByLabel('Players').selectOption(players);
    await expect(gameCard(page, 'Build a Season').getByText('Import a room')).toBeVisible();
  }
  await page.getByLabel('Players').selectOption('2');
  await page.getByLabel('Length').selectOption('5');
  await expect(gameCard(page, 'Indian Poker')).toBeHidden();
  await expectAccessible(page);
  await button(gameCard(page, 'Wishing Well'), 'Rules').click();
  await expect(page.getByRole('heading', { name: 'House rulings', exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const code = (await invite(page, 'Wishing Well', 'Ann')).slice(-6);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const friend = await visitor();
  for (const [typed, shown] of [
    ['nope', 'There is no room with that code'],
    [code.toLowerCase(), 'Ann invites you'],
  ]) {
    await friend.getByLabel('Have a room code?').fill(typed);
    await button(friend, 'Join').click();
    await expect(friend.getByText(shown)).toBeVisible();
    await friend.goBack();
  }
});

test('two browsers finish Black and White by invitation link, play a rematch, and go on to another game', async ({
  visitor,
}) => {
  const { ann, hong, link } = await twoFriends(visitor, 'Black and White');
  await Promise.all([ann, hong].map((page) => playOut(page)));
  const headlines = await Promise.all(
    [ann, hong].map((page) => result(page).getByRole('heading').textContent()),
  );
  expect([
    ['You win', 'Ann wins'],
    ['홍진호 wins', 'You win'],
  ]).toContainEqual(headlines);
  await expectAccessible(hong);

  await button(hong, 'Rematch').click();
  await expect(hong.getByText('The rematch starts as soon as Ann joins.')).toBeVisible();
  await button(ann, 'Join the next match').click();
  for (const page of [ann, hong])
    await expect(board(page).getByRole('group', { name: 'Your tiles' })).toBeVisible();
  expect(ann.url()).toBe(hong.url());
  expect(ann.url()).not.toBe(link);

  await button(ann, 'Menu').click();
  await button(ann, 'Resign').click();
  await button(ann, 'Yes, resign').click();
  await expect(result(hong)).toContainText('You win');
  await expect(result(ann)).toContainText(/Wins so far\s+(홍진호 2 · Ann 0|Ann 1 · 홍진호 1)/);

  await button(hong, 'Another game').click();
  await expectAccessible(hong);
  await button(hong, /^Wishing Well/).click();
  await button(ann, 'Join the next match').click();
  await start(hong, ann);
  await expect(board(ann)).toHaveAttribute('data-game', 'wishing-well');
  await ann.getByRole('link', { name: 'Garnet: all games' }).click();
  await expect(ann.getByRole('region', { name: 'My matches' }).getByRole('link').nth(1)).toContainText(
    'You lost',
  );
});

test('chat takes Korean as it is composed, and keeps markup as text', async ({ visitor }) => {
  const { ann, hong } = await twoFriends(visitor, 'Wishing Well');
  await open('Talk', ann, hong);
  const keyboard = await hong.context().newCDPSession(hong);
  await hong.getByLabel('Message').fill('안');
  await keyboard.send('Input.imeSetComposition', { text: '녀', selectionStart: 1, selectionEnd: 1 });
  // The page changes in the middle of the syllable.
  await ann.getByLabel('Message').fill('<img src=x onerror=alert(1)>');
  await ann.keyboard.press('Enter');
  await expect(chat(hong)).toContainText('<img src=x onerror=alert(1)>');
  await keyboard.send('Input.imeSetComposition', { text: '녕', selectionStart: 1, selectionEnd: 1 });
  await hong.keyboard.press('Enter');
  await expect(hong.getByLabel('Message')).toHaveValue('안녕');
  await keyboard.send('Input.insertText', { text: '녕' });
  await hong.keyboard.press('Enter');
  await expect(chat(ann).getByRole('paragraph')).toHaveText([/onerror/, '홍진호 안녕']);
});

test('a page says that it is offline, and its move counts once the server is back', async ({
  visitor,
  server,
}) => {
  const { ann, hong } = await twoFriends(visitor, 'Wishing Well');
  await button(ann, 'Seal: add 30').click();
  await expect(button(ann, 'Sealed: add 30')).toBeVisible();
  await server.kill();
  await expect(hong.getByText('You are offline')).toBeVisible();
  await hong.getByRole('textbox', { name: 'Amount' }).fill('45');
  await button(hong, 'Seal: add 45').click();
  await open('Feed', ann, hong);
  await server.start();
  for (const page of [ann, hong]) {
    await expect(feed(page).getByText('Round 1')).toHaveText([
      page === ann ? /You 30, 홍진호 0/ : /Ann 30, you 0/,
    ]);
    await expect(page.getByText('You are offline')).toBeHidden();
  }
});

test('a personal link moves a seat to another device, once', async ({ visitor }) => {
  const { ann, hong } = await twoFriends(visitor, 'Wishing Well');
  await button(ann, 'Seal: add 30').click();
  await button(ann, 'Menu').click();
  await button(ann, 'Hand this seat over').click();
  const link = await ann.getByLabel('Personal link').inputValue();
  const laptop = await visitor(link);
  await button(laptop, 'Move my seat').click();
  await expect(button(laptop, 'Sealed: add 30')).toBeVisible();
  await expect(ann.getByRole('dialog', { name: 'You are now watching' })).toBeVisible();
  await open('Talk', hong);
  await expect(chat(hong)).toContainText("Ann's seat has moved to another device");

  const stranger = await visitor(link);
  await expect(stranger.getByText('A personal link works once')).toBeVisible();
});

test('a game can be played by keyboard alone', async ({ visitor }) => {
  const page = await visitor();
  const pressOn = async (name: RegExp) => {
    const target = page.getByRole('button', { name, disabled: false }).first();
    await expect(target).toBeVisible();
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    const controls = await page.locator('a, button, input, select, summary, [tabindex]').count();
    for (let tabs = 0; tabs <= controls && !(await isFocused()); tabs++) await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
    await page.keyboard.press('Enter');
  };
  for (const name of [/Play a bot/, /Let's play/, /tile 4/, /Lay the 4/, /Feed/]) await pressOn(name);
  await expect(feed(page)).toContainText('Your tile is the 4');
});

test("on the server's own machine, a link holds the address that phones can reach", async ({ visitor }) => {
  const alone = await visitor();
  await invite(alone, 'Wishing Well', 'Ann');
  await expect(alone.getByText('This link works only on this machine')).toBeVisible();

  const ann = await visitor();
  await ann.route('**/api/v1/address', (route) => route.fulfill({ json: 'http://192.168.1.20:8080' }));
  await invite(ann, 'Wishing Well', 'Ann');
  await expect(ann.getByLabel('Invitation link')).toHaveValue(/^http:\/\/192\.168\.1\.20:8080\/r\/\w{6}$/);
  await expect(ann.getByText('This link works only on this machine')).toBeHidden();
});
