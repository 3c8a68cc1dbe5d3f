import { expect, type Page } from '@playwright/test';
import type { Terms } from '../src/api/requests.gen';
import type { PersonView } from '../src/api/responses.gen';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, result } from './locators';
import { HostedRoom, playBots } from './rooms';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const BY_THE_DAY: Terms = { tempo: 'daily', calendar: { zone: 'Asia/Seoul', hours: ['09:00', '21:00'] } };

/** Presses "I'm done", and expects to be asked first. It then backs out. */
async function expectDoneToAsk(page: Page, warning: string) {
  await button(page, "I'm done").click();
  await expect(page.getByRole('dialog', { name: 'Finish anyway?' })).toContainText(warning);
  await expectAccessible(page);
  await button(page, 'Close').click();
}

async function expectDoneAtOnce(page: Page) {
  await button(page, "I'm done").click();
  await expect(page.getByRole('heading', { name: /Waiting for the others|Next closing/ })).toBeVisible();
}

test(`"I'm done" asks whoever holds cards in the 1-2-3 Game`, async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'one-two-three', NAMES.slice(0, 3));
  const ann = await room.visit('Ann');
  await expect(ann.getByRole('group', { name: 'Your cards' })).toBeVisible();
  await expectDoneToAsk(ann, 'You hold 9 cards');
  await room.move('Ann', 'trade 1 1 1 2 2 2 3 3 3 for nothing with Bo');
  await room.move('Bo', 'trade nothing for 1 1 1 2 2 2 3 3 3 with Ann');
  await expect(board(ann)).toContainText('No cards left');
  await expectDoneAtOnce(ann);

  const bo = await room.visit('Bo');
  await expect(bo.getByRole('group', { name: 'Your cards' })).toBeVisible();
  await button(bo, "I'm done").click();
  await button(bo, 'Finish anyway').click();
  await expect(bo.getByRole('heading', { name: 'Waiting for the others' })).toBeVisible();
});

test(`by the day, "I'm done" does not ask in a round that others follow`, async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'one-two-three', NAMES.slice(0, 3), BY_THE_DAY);
  const ann = await room.visit('Ann');
  await expect(ann.getByRole('group', { name: 'Your cards' })).toBeVisible();
  await expectDoneAtOnce(ann);
});

test(`"I'm done" asks a human who has touched nobody in Zombie`, async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'zombie', NAMES.slice(0, 4));
  // One of the four is a zombie, so Ann or Bo is human.
  const ann = await room.visit('Ann');
  const isAnnHuman = (
    await board(ann)
      .getByText(/You began as/)
      .innerText()
  ).includes('human');
  const page = isAnnHuman ? ann : await room.visit('Bo');
  await expect(board(page)).toContainText('You began as a human');
  await expectDoneToAsk(page, 'You have touched nobody');
  await room.move('Ann', 'touch Bo');
  await room.move('Bo', 'touch Ann');
  await expect(board(page)).toContainText('You have touched someone');
  await expectDoneAtOnce(page);
});

for (const [game, roles, places, verb] of [
  ['food-chain', 'lion rank 1 starves 1; deer; otter; rabbit; mouse', 'field', 'attack'],
  ['layoff', 'director rank 1 quota 10; clerk; rep; intern; niece', 'sales', 'fire'],
]) {
  test(`"I'm done" asks whoever must ${verb} someone to stay in`, async ({ visitor }) => {
    const names = NAMES.slice(0, 5);
    const dealt = roles.replace(/ rank[^;]*/, '').replaceAll(';', ',');
    const options = { table: roles, roles: dealt, rounds: '1' };
    const variant = game === 'layoff' ? 'open' : undefined;
    const room = await HostedRoom.start(visitor, game, names, { variant, options });
    await room.endPhase();
    for (const name of names) await room.move(name, `go ${places}`);
    const [ann, bo] = [await room.visit('Ann'), await room.visit('Bo')];
    for (const page of [ann, bo]) await expect(board(page).locator('.map')).toBeVisible();
    await expectDoneToAsk(ann, `Unless you ${verb} someone`);
    await expectDoneAtOnce(bo);
  });
}

test("God's Judgement forgets the totals when the dice change", async ({ visitor }) => {
  const options = { draws: 'even, even, even, high', garnets: '9, 0, 0' };
  const room = await HostedRoom.start(visitor, 'gods-judgement', NAMES.slice(0, 3), { options });
  await room.move('Ann', 'rent');
  await room.endPhase();
  const ann = await room.visit('Ann');
  const dice = ann.getByRole('group', { name: 'Your dice' }).getByRole('button');
  const totals = ann.getByRole('group', { name: 'Totals' }).getByRole('button');
  for (const piece of [dice.nth(0), dice.nth(1), totals.nth(0), totals.nth(1)]) await piece.click();
  await expect(button(ann, 'Throw for 3 or 4')).toBeEnabled();
  await dice.nth(2).click();
  await expect(button(ann, 'Tap two totals')).toBeDisabled();
  for (const piece of [totals.nth(0), totals.nth(1)]) await piece.click();
  await expect(button(ann, 'Throw for 6 or 7')).toBeEnabled();
});

test("a password's notepad is the same in a new tab", async ({ visitor }) => {
  const page = await visitor();
  await playBots(page, 'Truth Detector');
  await board(page).getByRole('textbox').fill('0472');
  await board(page).getByRole('textbox').press('Enter');
  const mark = 'Cross out 7 in the 2nd place';
  await button(page, mark).click();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(button(tab, mark)).toHaveAttribute('aria-pressed', 'true');
});

const QUESTION_GAMES: [game: string, terms: Terms, statement: string][] = [
  ['truth-detector', { options: { first: 'Ann' } }, 'the first digit is above 4'],
  ['pass-code', {}, 'the first character is above 4'],
];

for (const [game, terms, statement] of QUESTION_GAMES) {
  test(`${game} shows a checked question in its reader's language`, async ({ visitor }) => {
    const room = await HostedRoom.start(visitor, game, NAMES.slice(0, 2), terms);
    await room.move('Ann', 'password 0472');
    await room.move('Bo', 'password 9135');
    await room.move('Ann', 'ask first > 4');
    const ann = await room.visit('Ann');
    await expect(ann.locator('.transcript')).toContainText(statement);
    await ann.goto(new URL('?lang=ko', ann.url()).href);
    await expect(ann.locator('.transcript')).toContainText(/첫째 .*4보다/);
  });
}

test('the stage shows every answer of an unsealed round', async ({ visitor }) => {
  const room = await HostedRoom.startOwnGame(visitor, NAMES);
  await room.endPhase();
  await room.rule('ask for 5 minutes Your number?');
  for (const [at, name] of NAMES.entries()) await room.move(name, `submit ${60 - at}`);
  await room.rule('unseal');
  const stage = await visitor(`${room.link}/stage`);
  await stage.setViewportSize({ width: 1280, height: 720 });
  for (const at of NAMES.keys()) {
    await expect(board(stage).getByText(String(60 - at), { exact: true })).toBeInViewport();
  }
});

test('by the day, the ceremony names its chooser after they have sealed', async ({ visitor }) => {
  const room = await HostedRoom.startOwnGame(visitor, NAMES.slice(0, 5), BY_THE_DAY);
  await room.endPhase();
  await room.enterResult({ winners: [2], losers: [1] });
  await room.endPhase();
  await room.move('Cy', 'spare Di');
  await expect(board(room.host)).toContainText('Cy gives the spare immunity.');
});

test('a missed check-in is not announced as missed moves', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'black-and-white', NAMES.slice(0, 2), BY_THE_DAY);
  // The poll, and then the wait for the booked hour.
  await room.endPhase();
  await room.endPhase();
  await room.move('Ann', 'here');
  await room.endPhase();
  await expect(result(room.host)).toContainText('Ann wins');
  await expect(result(room.host)).toContainText('Bo did not check in to play, and so forfeited.');
});

test('a result entered during a round shows as sealed only the answers that were given', async ({
  visitor,
}) => {
  const room = await HostedRoom.startOwnGame(visitor, NAMES.slice(0, 5));
  await room.endPhase();
  await room.rule('ask for 5 minutes Your number?');
  await room.move('Bo', 'submit 7');
  await room.enterResult({ winners: [2], losers: [1] });
  const ann = await room.visit('Ann');
  await expect(ann.getByRole('heading', { name: 'Recap' })).toBeVisible();
  const players = board(ann).getByRole('group', { name: 'Players' });
  await expect(players).toContainText('Cy');
  await expect(players.getByText('sealed')).toHaveCount(0);
});

test('Pass Code says why a password cannot be sealed', async ({ visitor }) => {
  const page = await visitor();
  await playBots(page, 'Pass Code');
  const rule = board(page).getByText('Type 4 characters, from A to Z and 0 to 9.');
  await page.getByLabel('Your password').fill('a-b!');
  await expect(button(page, 'Seal')).toBeDisabled();
  await expect(rule).toBeVisible();
  await page.getByLabel('Your password').fill('ab12');
  await expect(button(page, 'Seal')).toBeEnabled();
  await expect(rule).toBeHidden();
});

test('Monopoly keeps the picked cards when the player turns to someone who has made an offer', async ({
  visitor,
}) => {
  const room = await HostedRoom.start(visitor, 'monopoly', NAMES);
  const [ann, bo] = [await room.visit('Ann'), await room.visit('Bo')];
  const cards = (page: Page) => page.getByRole('group', { name: 'Your cards' }).getByRole('button');
  await button(board(ann), /^Cy/).click();
  await cards(ann).first().click();
  await cards(bo).first().click();
  await button(board(bo), /^Ann/).click();
  await button(board(bo), /^Offer 1/).click();
  await button(board(ann), /^Bo.*Trade\?/).click();
  await expect(cards(ann).first()).toHaveAttribute('aria-pressed', 'true');
  await expect(button(board(ann), /^Give /)).toBeEnabled();
});

test('the Election speaks of no poll to come in its last period', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'election', NAMES, { options: { periods: '2' } });
  await room.endPhase();
  for (const name of ['Ann', 'Bo', 'Cy']) await room.move(name, 'stand');
  await room.endPhase();
  const ann = await room.visit('Ann');
  await expect(board(ann)).toContainText('favour them in the poll');
  await room.endPhase();
  await expect(board(ann)).toContainText('Tap a candidate to hand out their chips.');
  await expect(board(ann)).toContainText('The last poll.');
});

test('Back leaves a replay for the result, and a friend who leaves does not reload it', async ({
  visitor,
}) => {
  const room = await HostedRoom.start(visitor, 'black-and-white', NAMES.slice(0, 2));
  const [ann, bo] = [await room.visit('Ann'), await room.visit('Bo')];
  await room.move('Bo', 'resign');
  await expect(result(bo)).toBeVisible();
  let fetches = 0;
  let hasBoLeft = false;
  ann.on('request', (request) => (fetches += Number(request.url().endsWith('/replay'))));
  ann.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const people: PersonView[] | undefined = JSON.parse(String(payload)).update?.room?.people;
      if (people) hasBoLeft = !people[1].is_online;
    }),
  );
  await ann.reload();
  await button(ann, 'Replay').click();
  await button(ann, 'Next step').click();
  await bo.close();
  await expect.poll(() => hasBoLeft).toBe(true);
  await expect(ann.getByRole('heading', { name: /^Step 1 of/ })).toBeVisible();
  expect(fetches).toBe(1);
  await ann.goBack();
  await expect(result(ann)).toContainText('You win');
});
