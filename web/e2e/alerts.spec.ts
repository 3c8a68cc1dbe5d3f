import { expect } from '@playwright/test';
import { button, expectAccessible, invite, playMoves, start, takeSeat, test } from './helpers';

test('a player who comes back is told what they missed, and can ask to be alerted', async ({ visitor }) => {
  const ann = await visitor();
  const link = await invite(ann, 'Wishing Well', 'Ann');
  const bo = await visitor(link);
  await takeSeat(bo, 'Bo');
  await start(ann, bo);
  await expect(bo).toHaveTitle(/^Your move/);
  await playMoves(bo, 'wishing-well', 1);
  await expect(bo).not.toHaveTitle(/^Your move/);
  await bo.goto('about:blank');

  await button(ann, 'Menu').click();
  await button(ann, 'Alerts').click();
  await ann.getByLabel('Webhook URL').fill('not an address');
  await button(ann, 'Connect').click();
  await expect(ann.getByRole('dialog')).toContainText("A Discord webhook's address looks like");
  await ann.getByLabel('A sound when it is my move').check();
  await expectAccessible(ann);
  await button(ann, 'Close').click();
  await button(ann, 'Menu').click();
  await button(ann, 'Resign').click();
  await button(ann, 'Yes, resign').click();

  await bo.clock.setSystemTime(Date.now() + 3_600_000);
  await bo.goto(link);
  const since = bo.getByRole('region', { name: 'Since you last looked' });
  await expect(since).toContainText('Bo wins.');
  await expect(since).not.toContainText('Bo seals');
  await expectAccessible(bo);
  await button(bo, 'Got it').click();
  await expect(since).toBeHidden();
});
