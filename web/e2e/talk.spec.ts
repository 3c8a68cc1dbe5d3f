import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test, type Visitor } from './fixtures';
import { board, button, chat, gameCard, open, result, tab } from './locators';
import { invite, seatBotsInOrder, start, takeSeat } from './rooms';

const place = (page: Page, name: string) => button(page.getByRole('group', { name: 'Rooms' }), name);
const deals = (page: Page) => page.getByRole('region', { name: 'Deals' });

async function say(page: Page, where: string, text: string) {
  await place(page, where).click();
  await page.getByLabel('Message').fill(text);
  await button(page, 'Send').click();
  await expect(chat(page)).toContainText(text);
}

async function threeFriends(visitor: Visitor, game: string) {
  const ann = await visitor();
  const link = await invite(ann, game, 'Ann');
  const [bo, cy] = [await visitor(link), await visitor(link)];
  await takeSeat(bo, 'Bo');
  await takeSeat(cy, 'Cy');
  await ann.getByLabel(/^Clock/).selectOption('rules');
  return { ann, bo, cy, link };
}

test('a team and a private room talk unheard, with unread marks and mentions', async ({ visitor }) => {
  const { ann, bo, cy, link } = await threeFriends(visitor, 'Beans Dilemma');
  await button(ann, 'Add a bot').click();
  await ann.getByText('Options').click();
  await ann.getByLabel(/^Red/).fill('Ann, Bo');
  await ann.getByLabel(/^Red/).blur();
  await expect(bo.getByText('red: Ann, Bo')).toBeVisible();
  await start(ann, bo, cy);
  const spectator = await visitor(link);

  await open('Chat', ann);
  await say(ann, 'Red team', 'two each, @bo');
  await place(ann, '+ Private room').click();
  await button(ann.getByRole('group', { name: 'Who is in it' }), 'Cy').click();
  await button(ann, 'Open the room').click();
  await say(ann, 'Cy', 'we play low');
  await say(ann, 'Hall', 'good luck, @Bob');
  await expect(tab(bo, 'Chat')).toHaveAccessibleName('Chat 2 unread, and you are mentioned');
  await expect(tab(cy, 'Chat')).toHaveAccessibleName('Chat 2 unread');
  await expect(tab(spectator, 'Chat')).toHaveAccessibleName('Chat 1 unread');

  await open('Chat', bo, cy);
  await expect(chat(bo)).toHaveText('Ann two each, @bo');
  await place(cy, 'Ann').click();
  await expect(chat(cy)).toHaveText('Ann we play low');
  await expect(place(cy, 'Red team')).toBeHidden();
  await expect(bo.getByRole('timer')).toBeInViewport({ ratio: 1 });
  await expect(board(bo)).toBeInViewport();
  await expectAccessible(bo);
  await bo.reload();
  await expect(tab(bo, 'Chat')).toHaveAccessibleName('Chat 1 unread');
});

test('private words stay in their room: as a draft, when refused, and on the ticker', async ({ visitor }) => {
  const { ann, bo, cy } = await threeFriends(visitor, 'Election');
  await start(ann, bo, cy);
  const message = ann.getByLabel('Message');
  await open('Chat', ann);
  await place(ann, '+ Private room').click();
  await button(ann.getByRole('group', { name: 'Who is in it' }), 'Bo').click();
  await button(ann, 'Open the room').click();
  await message.fill('we drop Cy');
  await place(ann, 'Hall').click();
  await expect(message).toHaveValue('');
  await message.fill('good luck');
  await open('Deals', ann);
  await open('Chat', ann);
  await expect(message).toHaveValue('good luck');
  await place(ann, 'Bo').click();
  await expect(message).toHaveValue('we drop Cy');

  const ticker = bo.locator('.ticker');
  await bo.clock.install();
  await button(ann, 'Send').click();
  await expect(ticker).toHaveText('Private Ann: we drop Cy');
  await bo.clock.fastForward(9000);
  await expect(ticker).not.toContainText('we drop Cy');
  await button(bo, "I'm done").click();
  await expect(button(bo, "I'm done")).toBeHidden();
  // These do not wait, since a line that had come back would go again by itself.
  expect(await ticker.innerText()).not.toContain('we drop Cy');
  await bo.reload();
  await expect(tab(bo, 'Chat')).toHaveAccessibleName('Chat 1 unread');
  expect(await ticker.innerText()).not.toContain('we drop Cy');

  // The server refuses a line that has nothing to read in it, and by then she is in the hall.
  await ann.context().setOffline(true);
  await expect(ann.getByText('You are offline')).toBeVisible();
  await message.fill('\u0007');
  await button(ann, 'Send').click();
  await place(ann, 'Hall').click();
  await message.clear();
  await ann.context().setOffline(false);
  await expect(ann.getByText('A message has from 1 to')).toBeVisible();
  await expect(message).toHaveValue('');
  await place(ann, 'Bo').click();
  await expect(message).toHaveValue('\u0007');
});

test('a vote is bought by clicking, and the betrayal comes out at the end', async ({ visitor }) => {
  const { ann, bo, cy } = await threeFriends(visitor, 'Election');
  await ann.getByText('Options').click();
  await ann.getByLabel(/^Periods/).fill('1');
  await ann.getByLabel(/^Periods/).blur();
  await expect(bo.getByText('periods: 1')).toBeVisible();
  await start(ann, bo, cy);
  const done = async (next: string) => {
    for (const page of [ann, bo, cy]) await button(page, "I'm done").click();
    for (const page of [ann, bo, cy]) await expect(board(page)).toContainText(next);
  };
  await done('Nobody has stood');
  for (const page of [ann, bo]) {
    await button(page, 'Stand for election').click();
    await button(page.getByRole('dialog'), 'Stand for election').click();
  }
  await expect(cy.getByRole('group', { name: 'Candidates' }).getByRole('button')).toHaveCount(2);
  await done('No poll yet');

  await open('Deals', ann);
  await button(deals(ann), 'Cy').click();
  await ann.getByLabel('You will: what').selectOption('pay … garnets now');
  await expectAccessible(ann);
  await button(deals(ann), /^Offer$/).click();
  const offer = cy.getByRole('group', { name: 'Ann offers a deal' });
  await expect(offer).toContainText('I will pay 1 garnet now, if you will vote for me');
  await button(offer, 'Deal').click();
  await expect(deals(ann)).toContainText('Cy promised you: vote for you');
  await ann.getByLabel('Cy will: what').selectOption('nothing');
  await ann.getByLabel('You will: what').selectOption('hand … of the … chips to …');
  await button(deals(ann), 'Promise').click();
  await button(ann.getByRole('group', { name: 'Your promise to Cy' }), 'Do it').click();
  await expect(ann.getByRole('group', { name: 'Your promise to Cy' })).toBeHidden();
  await done('Tap a candidate');
  for (const page of [ann, bo, cy]) {
    await button(page.getByRole('group', { name: 'Candidates' }), page === bo ? 'You' : 'Bo').click();
    await button(page, 'Vote for Bo').click();
  }
  await expect(result(bo)).toContainText('You win');
  await expect(bo.getByRole('region', { name: 'Behind the scenes' })).toContainText(
    'Cy broke a promise to Ann: vote for Ann',
  );
  await expect(bo.getByRole('region', { name: 'Behind the scenes' })).toContainText(
    'Ann kept a promise to Cy: hand 1',
  );
  await expectAccessible(bo);
});

test('a bot that is told a clue tells one back', async ({ visitor }) => {
  const page = await visitor();
  await seatBotsInOrder(page);
  await button(gameCard(page, 'Scamming Horse Race'), 'Play a bot').click();
  await button(page, "Let's play").click();
  await open('Deals', page);
  await button(deals(page), 'Onyx').click();
  await button(deals(page), 'Tell…').click();
  await button(deals(page), /^Tell:/)
    .first()
    .click();
  await expect(page.getByRole('list', { name: 'Clues' })).toContainText('Onyx says:');
});

test('a latecomer can read back through more chat than one update holds', async ({ visitor }) => {
  let hello = '';
  const ann = await visitor(undefined, (page) =>
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (hello ||= String(payload)))),
  );
  const link = await invite(ann, 'Wishing Well', 'Ann');
  await ann.goto('about:blank');
  const bo = await visitor(link);
  // Each socket stays within one burst.
  for (let first = 1; first < 1050; first += 35) {
    await bo.evaluate(
      async ([hello, first]) => {
        const socket = new WebSocket(
          `ws://${location.host}/api/v1/rooms/${location.pathname.slice(3)}/socket`,
        );
        await new Promise((opened) => (socket.onopen = opened));
        socket.send(hello);
        for (let n = first; n < first + 35; n++) {
          const action = { type: 'say', channel: 'Hall', text: `Line ${n}.` };
          socket.send(JSON.stringify({ type: 'act', id: String(n), action }));
        }
        await new Promise<void>((done) => {
          socket.onmessage = ({ data }) => JSON.parse(data).id === String(first + 34) && done();
        });
        socket.close();
      },
      [hello, first] as const,
    );
  }
  await bo.reload();
  await open('Chat', bo);
  await expect(chat(bo)).toContainText('Line 1050.');
  await expect(chat(bo)).not.toContainText('Line 50.');
  const lines = chat(bo).getByText(/Line \d+\./);
  for (const shown of [200, 400, 600, 800, 1000]) {
    await expect(lines).toHaveCount(shown);
    await button(bo, 'Earlier messages').click();
  }
  await expect(lines).toHaveCount(1050);
  await expect(lines.first()).toContainText('Line 1.');
});
