import { expect } from '@playwright/test';
import { test, type Visitor } from './fixtures';
import { board, button, goTo, result, tab } from './locators';
import { HostedRoom, playBots } from './rooms';
import { doubleTap, playWithDoubleTaps } from './taps';

const NAMES = ['Ann', 'Bo', 'Cy'];

// `games.spec.ts` doubles the first move on every board. These moves come later.
for (const [name, move] of [
  ['Elevator Game', 'One step'],
  ['Animal Map', 'lion'],
  ['Open, Pass', 'Open'],
]) {
  test(`a double tap on "${move}" in ${name} makes one move`, async ({ visitor }) => {
    const page = await visitor();
    await playBots(page, name);
    // The first such move can shift the board, so that a second tap would miss in any case.
    for (let time = 0; time < 2; time++) await playWithDoubleTaps(page, new RegExp(`^${move}$`));
  });
}

/** Starts Minus Auction, and returns the page of whoever moves first. They move again after taking a cube. */
async function firstBidder(visitor: Visitor) {
  const room = await HostedRoom.start(visitor, 'minus-auction', NAMES);
  const [first] = (await room.view()).scene?.awaited ?? [];
  return room.visit(NAMES[first]);
}

test('"Take" takes one cube, for a double tap or a held key', async ({ visitor }) => {
  const page = await firstBidder(visitor);
  const lot = board(page).getByText(/^Lot \d+$/);
  await doubleTap(button(page, /^Take/), 120);
  await expect(lot).toHaveText('Lot 2');
  await doubleTap(button(page, /^Take/));
  await expect(lot).toHaveText('Lot 3');

  await button(page, /^Take/).focus();
  await page.keyboard.down('Enter');
  await expect(lot).toHaveText('Lot 4');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  // The pass follows anything that the held key sent, so by its answer the lot would have moved on.
  await button(page, /^Pass: 1 chip/).click();
  await expect(button(page, /^Take/)).toBeDisabled();
  await expect(lot).toHaveText('Lot 4');
});

test('a doubled Enter or Space makes one move', async ({ visitor }) => {
  const page = await firstBidder(visitor);
  const lot = board(page).getByText(/^Lot \d+$/);
  const session = await page.context().newCDPSession(page);
  const press = async (key: string, text: string, time: number) => {
    const event = { key, windowsVirtualKeyCode: text.charCodeAt(0), timestamp: time / 1000 };
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
  };
  for (const [key, text, next] of [
    ['Enter', '\r', 'Lot 2'],
    [' ', ' ', 'Lot 3'],
  ]) {
    await button(page, /^Take/).focus();
    const time = Date.now();
    await press(key, text, time);
    await expect(lot).toHaveText(next);
    await press(key, text, time + 120);
  }
  await button(page, /^Pass: 1 chip/).click();
  await expect(button(page, /^Take/)).toBeDisabled();
  await expect(lot).toHaveText('Lot 3');
});

test('taps and keys that are meant to repeat all count', async ({ visitor }) => {
  const page = await visitor();
  await playBots(page, 'Wishing Well');
  await button(page, 'One more').click({ clickCount: 3, delay: 40 });
  await expect(button(page, 'Seal: add 33')).toBeVisible();
  for (const key of ['Enter', 'Enter', 'Space', 'Space']) await page.keyboard.press(key);
  await expect(button(page, 'Seal: add 37')).toBeVisible();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(button(page, 'Seal: add 40')).toBeVisible();
  await page.getByRole('textbox', { name: 'Amount' }).click();
  await page.keyboard.type('22');
  await expect(button(page, 'Seal: add 22')).toBeVisible();
});

test('in a race, the next control is free as soon as a move is sent', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'dog', ['Ann', 'Bo']);
  const ann = await room.visit('Ann');
  const letter = button(ann.getByRole('group', { name: /^The letter for/ }), 'Q');
  await button(ann, 'Next letter').click();
  // A forced click does not wait for anything that covers its target to go.
  await letter.click({ force: true });
  await expect(letter).toHaveAttribute('aria-pressed', 'true');
});

test('with two proposals in a conversation, accepting takes one', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'election', NAMES, { options: { garnets: '5 each' } });
  await room.move('Bo', 'talk Ann: ally');
  await room.move('Bo', 'deal Ann: 1 garnet for vote Bo');
  const ann = await room.visit('Ann');
  await expect(tab(ann, 'Talk')).toHaveAccessibleName(/2 to answer/);
  await goTo(ann, 'Bo');
  await doubleTap(button(ann, /^Deal$/));
  await expect(ann.getByRole('group', { name: 'Bo offers a deal' })).toBeHidden();
  await expect(ann.getByRole('group', { name: 'Bo wants an alliance' })).toBeVisible();
});

test('with two hands held out in Zombie, "Touch" takes one', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'zombie', [...NAMES, 'Di']);
  for (const name of ['Bo', 'Cy']) await room.move(name, 'touch Ann');
  const ann = await room.visit('Ann');
  await doubleTap(button(ann, /^Touch$/));
  await expect(ann.getByRole('list', { name: 'Touches' }).getByText(/you/)).toHaveCount(1);
  await expect(button(ann, /^Touch$/)).toBeEnabled();
});

test('"Go on" at a recap stops at the next briefing', async ({ visitor }) => {
  const room = await HostedRoom.startOwnGame(visitor, NAMES);
  await room.endPhase();
  // Among three, the ceremony has nothing to choose, so the death match's briefing comes next.
  await room.enterResult({ winners: [0], losers: [1] });
  for (const name of ['Bo', 'Cy']) await room.move(name, 'ready');
  const ann = await room.visit('Ann');
  await expect(result(ann)).toContainText('You win');
  await doubleTap(button(ann, 'Go on'));
  await expect(ann.getByRole('region', { name: 'Briefing' })).toBeVisible();
  await expect(button(ann, 'Go on')).toBeEnabled();
});

test('a double tap that opens a question neither answers it nor closes it', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'one-two-three', NAMES);
  const ann = await room.visit('Ann');
  const question = ann.getByRole('dialog', { name: 'Finish anyway?' });
  await expect(ann.getByRole('group', { name: 'Your cards' })).toBeVisible();
  await button(ann, "I'm done").dblclick();
  await button(question, 'Close').click();
  await expect(ann.locator('dialog')).toHaveCount(0);

  await button(ann, "I'm done").focus();
  await ann.keyboard.down('Enter');
  await expect(button(question, 'Finish anyway')).toBeFocused();
  await ann.keyboard.down('Enter');
  await ann.keyboard.up('Enter');
  await button(question, 'Close').click();
  expect((await room.view()).scene?.ready).toEqual([]);
});

test("a host's double tap gives one order", async ({ visitor }) => {
  const room = await HostedRoom.startOwnGame(visitor, NAMES);
  await room.endPhase();
  const { host } = room;
  const annAtTable = board(host).getByRole('group', { name: 'Players' }).locator('> *').first();
  const moves = host.getByRole('region', { name: 'Your moves as the host' });
  await button(moves, 'award').click();
  await moves.getByRole('spinbutton').fill('3');
  await doubleTap(button(moves, 'Send'));
  await expect(annAtTable).toContainText('4 garnets');

  await tab(host, 'Host').click();
  await doubleTap(button(host, 'Pause'));
  await expect(button(host, 'Resume')).toBeVisible();

  await button(host, 'Seats').click();
  const ann = button(host.getByRole('group', { name: 'Seats' }), /^Ann/);
  await ann.click();
  await host.getByLabel('Garnets to add').fill('2');
  await host.getByLabel('The reason').fill('a miscount');
  await doubleTap(button(host, 'Correct the garnets'));
  await expect(annAtTable).toContainText('6 garnets');
});

test("a host's order is not sent again while it waits for the server", async ({ visitor, server }) => {
  const room = await HostedRoom.startOwnGame(visitor, NAMES);
  await room.endPhase();
  const { host } = room;
  const moves = host.getByRole('region', { name: 'Your moves as the host' });
  await button(moves, 'award').click();
  await moves.getByRole('spinbutton').fill('3');
  await server.kill();
  for (let tap = 0; tap < 2; tap++) await button(moves, 'Send').click();
  await server.start();
  await expect(host.getByText('You are offline')).toBeHidden();
  // Orders are carried out in turn, so by this one's answer any second award has been paid.
  await tab(host, 'Host').click();
  await button(host, 'Pause').click();
  await expect(button(host, 'Resume')).toBeVisible();
  await expect(board(host).getByText('4 garnets')).toHaveCount(1);
});
