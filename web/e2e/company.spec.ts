import { expect } from '@playwright/test';
import {
  board,
  button,
  expectAccessible,
  feed,
  open,
  fillSeats,
  gameCard,
  invite,
  playMoves,
  playOut,
  result,
  start,
  takeSeat,
  test,
} from './helpers';

test('a person is a guest in 5:5 by link, and answers an interview and a free question', async ({
  visitor,
}) => {
  const ann = await visitor();
  const link = await invite(ann, '5:5 Game', 'Ann');
  await button(ann, 'Add a bot').click();
  await button(ann, 'Remove Onyx').waitFor();
  await button(ann, 'Add a bot').click();
  await button(ann, 'Remove Jade').waitFor();
  const gil = await visitor(link);
  await takeSeat(gil, 'Gil');
  await fillSeats(ann);
  await start(ann, gil);
  await expect(board(gil)).toContainText('grant no requests');
  await expect(board(ann)).not.toContainText('grant no requests');
  await expectAccessible(gil);

  // The bots' questions come first, since a guest answers in the order asked.
  const answer = async (until: () => Promise<boolean>, name: RegExp) => {
    while (!(await until()))
      await button(gil, name)
        .first()
        .click({ timeout: 500 })
        .catch(() => {});
  };

  await expect(async () => {
    // A slow page may show only on the next try that the question has gone.
    const asked = button(board(ann), /Gil.*…/);
    if (!(await asked.isVisible())) await button(board(ann), /Gil.*ask/).click({ timeout: 500 });
    await expect(asked).toBeVisible({ timeout: 500 });
  }).toPass();
  await answer(() => button(board(ann), /Gil.*60s/).isVisible(), /^60s$|Rather not say/);
  await button(ann, "I'm done").click();
  await button(gil, "I'm done").click();
  await answer(() => ann.getByText('Ask in your own words').isVisible(), /Rather not say|done/);
  await ann.getByText('Ask in your own words').click();
  await ann.getByLabel('Your question').fill('Do you like rain?');
  await button(ann, 'Ask this').click();
  await expect(board(gil)).toContainText('Do you like rain?');
  const heard = ann.getByRole('list', { name: /Ann's questions/ });
  await answer(() => heard.isVisible(), /^Yes$/);
  await expect(heard).toContainText('1:9');
});

test('a confined player steers a bot guest to the end of the race', async ({ visitor }) => {
  const page = await visitor();
  await invite(page, 'Scamming Horse Race', 'Ann');
  await page.getByLabel('Variant').selectOption('s1e10');
  await fillSeats(page);
  await start(page);
  await playMoves(page, 'horse-race', 6);
  await expect(button(page, /^Yours: 1\d/)).toBeVisible();
  await playOut(page, 'horse-race');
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
  await playMoves(page, 'same-picture-hunt', 2);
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
