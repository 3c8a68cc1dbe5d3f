// Meeting people whom one does not know, and being rid of them.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, chat, open, result } from './locators';
import { playMoves } from './play';
import { fillSeats, invite, resign, start, takeSeat } from './rooms';

const tables = (page: Page) => page.getByRole('region', { name: 'Open tables' });

async function playSomeone(page: Page, name: string) {
  await button(page, 'Play someone').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Find an opponent').click();
}

async function choose(page: Page, name: string, action: string) {
  await button(page, 'Menu').click();
  await button(page, 'Mute or block').click();
  await button(page.getByRole('group', { name }), action).click();
}

async function say(page: Page, text: string) {
  await page.getByRole('region', { name: 'Talk' }).getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
  await expect(chat(page)).toContainText(text);
}

test('two strangers meet through "Play someone", and after a block they are not paired again', async ({
  visitor,
  server,
}) => {
  const [ann, bo] = [await visitor(), await visitor()];
  await playSomeone(ann, 'Ann');
  await expect(ann.getByRole('heading', { name: 'Looking for an opponent' })).toBeVisible();
  await expectAccessible(ann);
  await playSomeone(bo, 'Bo');
  for (const page of [ann, bo]) await button(page, "Let's play").click();
  await expect(board(ann)).toContainText('Bo');
  await Promise.all([playMoves(ann, 1), playMoves(bo, 1)]);

  await open('Talk', ann, bo);
  await say(bo, 'You are hopeless');
  await expect(chat(ann)).toContainText('You are hopeless');
  await choose(ann, 'Bo', 'Block');
  await expect(button(ann, 'Unmute')).toBeVisible();
  await expectAccessible(ann);
  await button(ann, 'Close').first().click();
  await say(bo, 'Still hopeless');
  await say(ann, 'Good game');
  await expect(chat(ann)).not.toContainText('hopeless');
  await open('Talk', bo);
  await resign(bo);
  await expect(result(bo)).toContainText('1500 → 1338');

  for (const [page, name] of [
    [ann, 'Ann'],
    [bo, 'Bo'],
  ] as const) {
    await page.goto(server.url);
    await playSomeone(page, name);
    await expect(page.getByRole('heading', { name: 'Looking for an opponent' })).toBeVisible();
  }
  await button(bo, 'Stop looking').click();
  await expect(button(bo, 'Play someone')).toBeVisible();
  await expect(tables(await visitor()).getByRole('link')).toHaveText([/Ann\s+Wants a duel/]);
});

test('someone who waits alone is offered a bot', async ({ visitor }) => {
  const page = await visitor();
  await page.clock.install();
  await playSomeone(page, 'Ann');
  await expect(button(page, 'Stop looking')).toBeVisible();
  await expect(button(page, 'Play a bot instead')).toBeHidden();
  await page.clock.fastForward(15_000);
  await button(page, 'Play a bot instead').click();
  await button(page, "Let's play").click();
  await playMoves(page, 1);
});

test('a table is private until its owner lists it, and its owner can remove a stranger', async ({
  visitor,
}) => {
  const ann = await visitor();
  await invite(ann, 'Zombie Game', 'Ann');
  const bo = await visitor();
  await expect(button(bo, 'Play someone')).toBeVisible();
  expect(await (await bo.request.get(new URL('/api/v1/tables', bo.url()).href)).json()).toEqual([]);
  await ann.getByLabel('Let anyone join').click();
  await expect(tables(bo)).toContainText('1 of 16 seats');
  await expectAccessible(bo);
  await tables(bo).getByRole('link', { name: 'Zombie Game' }).click();
  await takeSeat(bo, 'Bo');
  await expect(bo.getByText('This table is listed')).toBeVisible();

  const eve = await visitor(bo.url());
  await takeSeat(eve, 'Eve');
  await button(ann, 'Remove Eve').click();
  await button(ann, 'Remove and block').click();
  await button(eve.getByRole('dialog', { name: 'You are now watching' }), 'Close').click();
  await button(eve, 'Take a seat').click();
  await expect(eve.getByText('You cannot join this table')).toBeVisible();

  await fillSeats(ann);
  await start(ann, bo);

  await choose(ann, 'Bo', 'Remove');
  await button(ann, 'Yes, remove Bo').click();
  await expect(bo.getByRole('dialog', { name: 'You are now watching' })).toBeVisible();
});
