// What a board shows from typed facts, and from values that its view works out.
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { board } from './locators';
import { HostedRoom } from './rooms';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

for (const game of ['indian-poker', 'indian-holdem']) {
  test(`the pot in ${game} holds both antes and a raise`, async ({ visitor }) => {
    const room = await HostedRoom.start(visitor, game, ['Ann', 'Bo'], { options: { first: 'Ann' } });
    const pot = board(await room.visit('Bo')).locator('.pot b');
    await expect(pot).toHaveText('2');
    await room.move('Ann', 'raise 3');
    await expect(pot).toHaveText('5');
    expect((await room.view()).scene?.view).toMatchObject({ pot: 5 });
  });
}

test('a number that was claimed in Seat Exchange moves on with the rounds', async ({ visitor }) => {
  const options = { ring: NAMES.join(), numbers: '1 3 5 2 X 4' };
  const room = await HostedRoom.start(visitor, 'seat-exchange', NAMES, { options });
  await room.move('Bo', 'tell Ann: number 5 in round 1');
  const bo = board(await room.visit('Ann')).locator('.ring button', { hasText: 'Bo' });
  await expect(bo).toContainText('5');
  await room.endPhase();
  await expect(bo).toContainText('X');
});
