import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, feed, gameCard, open, result } from './locators';
import { playMoves, playOut } from './play';
import { fillSeats, invite, start, takeSeat } from './rooms';

test('a person is a guest in 5:5 by link, and answers an interview and a free question', async ({
  visitor,
}) => {
  const ann = await visitor();
  const link = await invite(ann, '5:5 Game', 'Ann');
  // A guest says nothing while two competitors are at the table, so the rivals are people, who stay away from it.
  const [bo, cy, gil] = [await visitor(link), await visitor(link), await visitor(link)];
  await takeSeat(bo, 'Bo');
  await takeSeat(cy, 'Cy');
  await takeSeat(gil, 'Gil');
  await fillSeats(ann);
  await start(ann, bo, cy, gil);
  await expect(board(gil)).toContainText('grant no requests');
  await expect(board(ann).getByRole('group', { name: 'Guests' })).toBeVisible();
  await expect(board(ann)).not.toContainText('grant no requests');
  await expectAccessible(gil);

  await button(board(ann), /Gil.*ask/).click();
  await expect(button(board(ann), /Gil.*…/)).toBeVisible();
  await button(gil, /^60s$/).click();
  await expect(button(board(ann), /Gil.*60s/)).toBeVisible();
  for (const page of [ann, bo, cy, gil]) await button(page, "I'm done").click();

  await ann.getByText('Ask in your own words').click();
  await ann.getByLabel('Your question').fill('Do you like rain?');
  await button(ann, 'Ask this').click();
  for (const page of [bo, cy]) await playMoves(page, 1);
  await expect(board(gil)).toContainText('Do you like rain?');
  await playMoves(gil, 3);
  await expect(ann.getByRole('list', { name: /Ann's questions/ })).toContainText('1:9');
});

test('a confined player steers a bot guest to the end of the race', async ({ visitor }) => {
  const page = await visitor();
  await invite(page, 'Scamming Horse Race', 'Ann');
  await page.getByLabel('Variant').selectOption('s1e10');
  await fillSeats(page);
  await start(page);
  await playMoves(page, 6);
  await expect(button(page, /^Yours: 1\d/)).toBeVisible();
  await playOut(page);
  await expect(result(page).getByRole('listitem').last()).toContainText(/last/i);
});

test('a flip in Same Picture Hunt does not come back after a reload', async ({ visitor }) => {
  const frames: string[] = [];
  const page = await visitor(undefined, (page) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
    ),
  );
  await button(gameCard(page, 'Same Picture Hunt'), 'Play a bot').click();
  await button(page, "Let's play").click();
  await playMoves(page, 2);
  await page.getByRole('heading', { name: 'Your move' }).waitFor();
  expect(frames.join()).toContain('"flipped"');
  await open('Feed', page);
  await expect(feed(page)).not.toContainText('flips');

  frames.length = 0;
  await page.reload();
  await expect(board(page).getByRole('group', { name: 'The grid' })).toBeVisible();
  expect(frames.join()).toContain('shown only once');
  expect(frames.join()).not.toMatch(/flip(ped|s )|"grid":\[/);
});

test('a lone player chooses to be an onlooker, in a full lobby that keeps its links', async ({ visitor }) => {
  const page = await visitor();
  await invite(page, 'Winning Streak', 'Ann');
  await fillSeats(page);
  // It has 13 seats as a rule, and 16 at most.
  for (let seats = 14; seats <= 16; seats++) {
    await button(page, 'Add a bot').click();
    await expect(button(page, /^About /)).toHaveCount(seats - 1);
  }
  const seat = page.getByRole('listitem').filter({ hasText: 'Ann' });
  for (const part of ['onlooker', 'competitor', 'onlooker']) {
    await page.getByLabel('Play as').selectOption(part);
    await expect(seat).toContainText(part);
  }
  await expect(button(page, 'Add a bot')).toBeHidden();
  await expect(page.getByLabel('Invitation link')).toBeVisible();
  await expect(page.locator('a[href$="/stage"]')).toBeVisible();
  await start(page);
  await expect(page.getByText('You are an onlooker here')).toBeVisible();
});
