// What a player is told about the time that they have.
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { board, button, gameCard } from './locators';
import { HostedRoom, invite, takeSeat } from './rooms';

test('a lone player reads the summary with no clock running', async ({ visitor }) => {
  const page = await visitor();
  await button(gameCard(page, 'Animal Map'), 'Play a bot').click();
  await expect(button(page, "Let's play")).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('friends see the time to read run down, and the summary closes when the match starts', async ({
  visitor,
}) => {
  const ann = await visitor();
  const bo = await visitor(await invite(ann, 'Black and White', 'Ann'));
  await takeSeat(bo, 'Bo');
  await button(ann, /^Start$/).click();
  const summary = bo.getByRole('dialog', { name: 'Black and White' });
  await expect(summary).toContainText(/The match starts in\s+0:[34]\d/);
  await button(ann, "Let's play").click();
  await expect(ann.getByRole('heading', { name: 'Waiting for Bo to read the rules' })).toBeVisible();
  await expect(summary).toBeHidden({ timeout: 60_000 });
  await expect(bo.getByRole('heading', { name: /Your move|Waiting for Ann$/ })).toBeVisible();
});

for (const [tempo, limits] of [
  ['show', '60 bills or 120 min left'],
  ['rules', '60 bills left'],
] as const) {
  test(`at the tempo ${tempo}, Seven Commandments shows the limits that can end it`, async ({ visitor }) => {
    const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
    const room = await HostedRoom.start(visitor, 'seven-commandments', names, { tempo });
    await room.endPhase();
    await expect(board(await room.visit('Ann'))).toContainText(limits);
  });
}
