// The room's layout on a small phone. `play.ts` checks each game's prompts.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, goTo, tab, talk } from './locators';
import { expectInReach, SMALL_PHONE } from './reach';
import { HostedRoom, playBots } from './rooms';

test.use({ viewport: SMALL_PHONE });

const BREAKAGES = [
  ['off the screen', 'translate: 0 30rem', 'is off the screen'],
  ['under the status line', 'position: fixed; top: 3rem', 'is covered by'],
  ['too small to tap', 'scale: 0.4', 'is only'],
];

for (const [what, style, fault] of BREAKAGES) {
  test(`the check of reach fails on a control that is ${what}`, async ({ visitor }) => {
    const page = await visitor();
    await playBots(page, 'Wishing Well');
    const seal = button(board(page), /^Seal/);
    await expect(seal).toBeEnabled();
    await expectInReach(page);
    await seal.evaluate((element, style) => (element.style.cssText = style), style);
    await expect(expectInReach(page)).rejects.toThrow(fault);
  });
}

test('the talk makes room for a move, keeps what was typed, and can be enlarged', async ({ visitor }) => {
  const room = await HostedRoom.startOwnGame(visitor, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  await room.endPhase();
  const ann = await room.visit('Ann');
  await goTo(ann, 'Hall');
  await ann.getByLabel('Message').fill('Shall we all say');
  await expect(board(ann)).toBeHidden();

  await room.rule('ask for 5 minutes Your number?');
  await expect(ann.getByLabel('Your answer')).toBeVisible();
  await expectInReach(ann);
  await expect(ann.getByLabel('Message')).toBeInViewport({ ratio: 1 });
  await expect(ann.getByLabel('Message')).toBeFocused();
  await expect(ann.getByLabel('Message')).toHaveValue('Shall we all say');
  await expectAccessible(ann);

  await tab(ann, 'Enlarge').click();
  await expect(board(ann)).toBeHidden();
  await expect(ann.getByRole('heading', { name: 'Your move' })).toBeInViewport();
  await tab(ann, 'Show the board').press('Enter');
  await expect(talk(ann)).toBeVisible();
  await expectInReach(ann);
});

test("the offline banner leaves the masthead, the clock and the board's controls clear", async ({
  visitor,
  server,
}) => {
  const room = await HostedRoom.start(visitor, 'beans-dilemma', ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  const ann = await room.visit('Ann');
  await expect(ann.getByRole('timer')).toBeVisible();
  await server.kill();
  const banner = ann.getByText('You are offline');
  await expect(banner).toBeVisible();
  await expectInReach(ann);
  const [above, below] = [await banner.boundingBox(), await button(ann, 'Menu').boundingBox()];
  expect(above && below && below.y - above.y - above.height).toBeGreaterThanOrEqual(0);
});

test('a long name on a board stays on one line', async ({ visitor }) => {
  const name = 'Bartholomew Featherstone';
  const room = await HostedRoom.start(visitor, 'wishing-well', ['Ann', name]);
  const ann = await room.visit('Ann');
  const label = (text: string) => board(ann).locator('.felt').getByText(text, { exact: true });
  expect((await label(name).boundingBox())?.height).toBe((await label('You').boundingBox())?.height);
  await expectInReach(ann);
});

for (const [game, verb] of [
  ['zombie', 'touch'],
  ['seat-exchange', 'swap'],
]) {
  test(`thirteen people in ${game}'s ring do not cover each other`, async ({ visitor }) => {
    const others = ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gil', 'Hal', 'Ivy', 'Jo', 'Kit', 'Lou', 'Max'];
    const room = await HostedRoom.start(visitor, game, ['Ann', ...others]);
    for (const name of others) await room.move(name, `${verb} Ann`);
    const ann = await room.visit('Ann');
    await expect(button(board(ann), 'Decline')).toBeVisible();
    await expectInReach(ann);
  });
}
