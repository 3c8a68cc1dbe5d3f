import { expect, type Page } from '@playwright/test';
import type { RoomView, ServerMessage, Understanding } from '../src/api/responses.gen';
import { expectAccessible } from './accessibility';
import { byKeyboard } from './clicks';
import { test, type Visitor } from './fixtures';
import { board, button, chat, goTo, open, openDirectory, result, tab, talk, ticker } from './locators';
import { HostedRoom, invite, playBots, start, takeSeat } from './rooms';

const NAMES = ['Ann', 'Bo', 'Cy'];
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const lines = (page: Page) => chat(page).getByRole('paragraph');

/** Taps the row of speech once it shows these words. */
const tapTicker = (page: Page, words: string) =>
  button(ticker(page).filter({ hasText: words }), 'Show the conversation').click();

async function type(page: Page, text: string) {
  await page.getByLabel('Message').fill(text);
  await button(page, 'Send').click();
}

async function say(page: Page, where: string, text: string) {
  await goTo(page, where);
  await type(page, text);
  await expect(chat(page)).toContainText(text);
}

/** The bots of the match that a page plays alone. */
async function botsOf(page: Page) {
  const room: RoomView = await (await page.request.get(page.url().replace('/r/', '/api/v1/rooms/'))).json();
  return room.people.filter(({ bot }) => bot).map(({ name }) => name);
}

/** An Election among three people, each with garnets to spend. */
const election = (visitor: Visitor) =>
  HostedRoom.start(visitor, 'election', NAMES, { options: { garnets: '5 each' } });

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

  await say(ann, 'Red team', 'two each, @bo');
  await say(ann, 'Cy', 'we play low');
  await say(ann, 'Hall', 'good luck, @Bob');
  // The bot speaks too, so the counts are not fixed.
  await expect(tab(bo, 'Talk')).toHaveAccessibleName(/^Talk \d+ unread, and you are mentioned/);
  await expect(tab(cy, 'Talk')).toHaveAccessibleName(/^Talk \d+ unread( \d+ to answer)?$/);

  await goTo(bo, 'Red team');
  await expect(chat(bo)).toContainText('Ann two each, @bo');
  await openDirectory(cy);
  await expect(button(talk(cy), /^Ann/)).toHaveAccessibleName('Ann 1 unread');
  await expect(button(talk(cy), 'Red team')).toBeHidden();
  await expectAccessible(cy);
  await goTo(cy, 'Ann');
  await expect(lines(cy)).toHaveText(['Ann we play low']);
  await open('Talk', spectator);
  await expect(chat(spectator)).toContainText('good luck');
  await expect(talk(spectator)).not.toContainText(/two each|we play low/);
  await expect(bo.getByRole('timer')).toBeInViewport({ ratio: 1 });
  await expectAccessible(bo);
  await bo.reload();
  await openDirectory(bo);
  await expect(button(talk(bo), 'Red team')).toHaveAccessibleName('Red team');
  await expect(button(talk(bo), 'Hall')).toHaveAccessibleName(/unread$/);
});

test('several people share a private room', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'election', [...NAMES, 'Di']);
  const [ann, cy, di] = [await room.visit('Ann'), await room.visit('Cy'), await room.visit('Di')];
  await openDirectory(ann);
  await button(ann, '+ Private room').click();
  for (const name of ['Bo', 'Cy']) await button(group(ann, 'Who is in it'), name).click();
  await button(ann, 'Open the room').click();
  await type(ann, 'hello, both');
  await goTo(cy, 'Ann, Bo');
  await expect(lines(cy)).toHaveText(['Ann hello, both']);
  await expect(tab(di, 'Talk')).toHaveAccessibleName('Talk');
});

test('private words stay in their room: as a draft, when refused, and on the ticker', async ({ visitor }) => {
  const { ann, bo, cy } = await threeFriends(visitor, 'Election');
  await start(ann, bo, cy);
  const message = ann.getByLabel('Message');
  await goTo(ann, 'Bo');
  await message.fill('we drop Cy');
  await goTo(ann, 'Hall');
  await expect(message).toHaveValue('');
  await message.fill('good luck');
  await open('Feed', ann);
  await open('Talk', ann);
  await expect(message).toHaveValue('good luck');
  await goTo(ann, 'Bo');
  await expect(message).toHaveValue('we drop Cy');
  await message.fill('hello, Bo');

  await bo.clock.install();
  await button(ann, 'Send').click();
  await expect(ticker(bo)).toContainText('Ann, in private: hello, Bo');
  await bo.clock.fastForward(9000);
  await expect(ticker(bo)).not.toContainText('hello, Bo');
  await button(bo, "I'm done").click();
  await expect(button(bo, "I'm done")).toBeHidden();
  // These do not wait, since a line that had come back would go again by itself.
  expect(await ticker(bo).innerText()).not.toContain('hello, Bo');
  await bo.reload();
  await expect(tab(bo, 'Talk')).toHaveAccessibleName('Talk 1 unread');
  expect(await ticker(bo).innerText()).not.toContain('hello, Bo');

  // The server refuses a line that has nothing to read in it, and by then she is in the hall.
  await ann.context().setOffline(true);
  await expect(ann.getByText('You are offline')).toBeVisible();
  await message.fill('\u0007');
  await button(ann, 'Send').click();
  await goTo(ann, 'Hall');
  await message.clear();
  await ann.context().setOffline(false);
  await expect(ann.getByText('A message has from 1 to')).toBeVisible();
  await expect(message).toHaveValue('');
  await goTo(ann, 'Bo');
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

  await goTo(ann, 'Cy');
  await button(ann, 'Something else').click();
  await button(group(ann, 'Cy will'), /^vote for/).click();
  await button(group(ann, 'You will'), 'pay … garnets now').click();
  await expectAccessible(ann);
  await button(ann, 'Offer it').click();
  await tapTicker(cy, 'Ann');
  const offer = group(cy, 'Ann offers a deal');
  await expect(offer).toContainText('I will pay 1 garnet now, if you will vote for me');
  await button(offer, 'Deal').click();
  const promises = ann.getByRole('list', { name: 'Promises' });
  await expect(promises).toContainText('Cy promised you: vote for you (until this game ends)');
  await button(ann, 'Something else').click();
  await button(group(ann, 'What to say'), 'Promise').click();
  await button(group(ann, 'You will'), /^hand … chips of …'s colour to …/).click();
  await button(ann, 'Promise it').click();
  await button(promises, 'Do it').click();
  await expect(promises).not.toContainText('You promised');
  await open('Talk', ann, cy);
  await done('Tap a candidate');
  for (const page of [ann, bo, cy]) {
    await button(page.getByRole('group', { name: 'Candidates' }), page === bo ? 'You' : 'Bo').click();
    await button(page, page === bo ? 'Vote for yourself' : 'Vote for Bo').click();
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
  await playBots(page, 'Scamming Horse Race');
  const [bot] = await botsOf(page);
  await goTo(page, bot);
  await button(group(page, 'Topics'), 'Tell').click();
  await group(page, 'Tell').getByRole('button').first().click();
  await button(page, 'Confirm').click();
  await open('Talk', page);
  await expect(page.getByRole('list', { name: 'Clues' })).toContainText(`${bot} says:`);
});

test('any fact of a game can be claimed, true or not', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'zombie', [...NAMES, 'Di']);
  const ann = await room.visit('Ann');
  await goTo(ann, 'Bo');
  await button(ann, 'Something else').click();
  await button(group(ann, 'What to say'), 'Tell').click();
  await expect(button(ann, 'Say it')).toBeDisabled();
  const claim = group(ann, 'Say, true or not:');
  await button(claim, 'I have … cures').click();
  await claim.getByRole('textbox').fill('1');
  await expect(claim.getByRole('paragraph')).toHaveText(/I have 1 cure$/);
  await claim.getByRole('textbox').fill('2');
  await button(ann, 'Say it').click();
  await expect(lines(ann)).toHaveText(['Ann Between us: I have 2 cures.']);
  expect((await room.view('Bo')).scene?.deals?.records).toMatchObject([{ from: 'Ann', is_promise: false }]);
});

test('an alliance is made by keyboard, and its invitation stays flagged until answered', async ({
  visitor,
}) => {
  const room = await election(visitor);
  const [ann, bo] = [await room.visit('Ann'), await room.visit('Bo')];
  await byKeyboard(ann, async () => {
    await goTo(ann, 'Bo');
    await expect(talk(ann).getByRole('heading', { name: 'Bo' })).toBeFocused();
    await button(group(ann, 'Suggested'), 'Shall we be allies?').click();
    await expect(ann.getByRole('group', { name: /^Say this to Bo/ })).toBeFocused();
    expect((await room.view('Bo')).scene?.deals?.proposals).toEqual([]);
    await button(ann, 'Confirm').click();
  });
  await expect(group(ann, 'Your invitation to Bo')).toBeVisible();
  await expect(button(group(ann, 'Suggested'), 'Shall we be allies?')).toBeHidden();

  await goTo(bo, 'Ann');
  await expect(talk(bo).getByRole('log')).toContainText('Shall we be allies?');
  await open('Talk', bo);
  await expect(tab(bo, 'Talk')).toHaveAccessibleName('Talk 1 to answer');
  await tapTicker(bo, 'Ann wants an alliance');
  await expectAccessible(bo);
  await button(group(bo, 'Ann wants an alliance'), 'Be allies').click();
  await open('Talk', bo);
  await button(bo.getByRole('region', { name: 'Your side' }), /^Your alliance: the .* Ann$/).click();
  await expect(chat(bo)).toContainText('have formed an alliance');
  await expect(tab(bo, 'Talk')).not.toHaveAccessibleName(/waiting/);
  await openDirectory(ann);
  await expect(group(ann, 'People').getByRole('button').first()).toHaveAccessibleName(/^Bo Ally/);
});

test('typed words bind only once their reading is confirmed', async ({ visitor }) => {
  const room = await election(visitor);
  const ann = await room.visit('Ann');
  const reading: Understanding = {
    act: 'offer',
    about: [],
    move: 'deal Bo: 2 garnets for vote Ann',
    words: 'I will pay 2 garnets now, if you will vote for me.',
    obstacle: null,
    is_binding: true,
  };
  await ann.route('**/understand', (route) => route.fulfill({ json: reading }));
  const offers = async () => (await room.view('Bo')).scene?.deals?.offers;
  const question = ann.getByRole('group', { name: /^Offer Bo this\?/ });
  await goTo(ann, 'Bo');

  await type(ann, 'two for your vote');
  await expect(question).toContainText('I will pay 2 garnets now');
  await ann.getByLabel('Message').fill('maybe two for your vote');
  await expect(question).toBeHidden();
  await button(ann, 'Send').click();
  await button(question, 'Just say the words').click();
  await expect(lines(ann)).toHaveText(['Ann maybe two for your vote']);
  expect(await offers()).toEqual([]);

  await type(ann, 'two, final');
  await expectAccessible(ann);
  await button(question, 'Confirm').click();
  await expect(group(ann, 'Your offer to Bo')).toContainText('I will pay 2 garnets now');
  await expect(chat(ann)).toContainText('two, final');
  expect(await offers()).toHaveLength(1);
});

test('a typed deal that cannot be made says why, and can still be said', async ({ visitor }) => {
  const room = await election(visitor);
  const ann = await room.visit('Ann');
  await goTo(ann, 'Bo');

  await type(ann, '99 garnets for your vote');
  await expect(ann.getByRole('status').filter({ hasText: 'Send it again' })).toBeInViewport();
  await expect(chat(ann)).not.toContainText('99 garnets');

  await button(ann, 'Send').click();
  await expect(lines(ann)).toHaveText(['Ann 99 garnets for your vote']);
  expect((await room.view('Bo')).scene?.deals?.offers).toEqual([]);
});

test('a gift leaves a line in the conversation', async ({ visitor }) => {
  const room = await election(visitor);
  const ann = await room.visit('Ann');
  await goTo(ann, 'Bo');
  await button(ann, 'More topics').click();
  await button(ann, 'Be nice').click();
  await button(ann, 'Take 2 garnets').click();
  await button(ann, 'Confirm').click();
  await expect(lines(ann)).toHaveText(['Ann Take 2 garnets, as a gift.']);
  expect((await room.view('Bo')).scene?.deals?.purse).toBe(7);
});

test('a line shows with its face, moves nothing, and reaches the stage', async ({ visitor }) => {
  const room = await election(visitor);
  const [ann, stage] = [await room.visit('Ann'), await visitor(`${room.link}/stage`)];
  await expect(board(ann).locator('.felt').first()).toBeVisible();
  const frame = await ticker(ann).boundingBox();
  await room.move('Cy', 'talk Ann: flatter');
  await room.move('Bo', 'aloud: greet');
  await expect(ticker(ann)).toContainText('Cy, in private: You are playing very well.');
  expect(await ticker(ann).boundingBox()).toEqual(frame);
  await tapTicker(ann, 'Bo: Hello.');
  await expect(lines(ann)).toHaveText(['Bo Hello.']);
  await expect(stage.getByRole('log', { name: 'Said in the hall' }).getByRole('paragraph')).toHaveText([
    'Bo Hello.',
  ]);
});

test("a duel's rival speaks, and answers when their face is tapped", async ({ visitor }) => {
  const page = await visitor();
  await playBots(page, 'Wishing Well');
  const [rival] = await botsOf(page);
  await expect(ticker(page)).toContainText(`${rival}:`);
  await board(page).locator(`[data-person='${rival}']`).first().click();
  await expect(talk(page).getByRole('heading', { name: rival })).toBeVisible();
  await type(page, 'hello');
  await expect(lines(page).last()).toHaveText(new RegExp(`^${rival}`));
  await expect(lines(page)).toHaveCount(3);
  await expect(board(page)).toBeInViewport();
});

test("a plan's duty is shown by the board, and done with one tap", async ({ visitor }) => {
  const room = await election(visitor);
  const ann = await room.visit('Ann');
  await ann.routeWebSocket(/socket$/, (socket) =>
    socket.connectToServer().onMessage((data) => {
      const message: ServerMessage = JSON.parse(String(data));
      const deals = message.type === 'update' && message.update.room?.scene?.deals;
      const duties = [{ words: 'pay Bo 1 garnet', settle: 'give 1 to Bo' }];
      if (deals)
        deals.plan = { name: 'The bloc', pitch: 'We vote as one.', leader: 'Bo', members: NAMES, duties };
      socket.send(JSON.stringify(message));
    }),
  );
  await ann.reload();
  const side = ann.getByRole('region', { name: 'Your side' });
  await expect(side).toContainText('Your part: pay Bo 1 garnet');
  await button(side, 'Your part').click();
  await expect(ann.getByRole('dialog', { name: 'The plan: The bloc' })).toContainText('We vote as one.');
  await expectAccessible(ann);
  await button(ann, 'Close').click();
  await button(side, 'Do it').click();
  await expect.poll(async () => (await room.view('Bo')).scene?.deals?.purse).toBe(6);
});

test('an ally who picks the player is shown as a traitor, and can be confronted', async ({ visitor }) => {
  const room = await HostedRoom.startOwnGame(visitor, [...NAMES, 'Di', 'Ed']);
  await room.move('Bo', 'talk Ann: ally');
  await room.move('Ann', 'talk Bo: join');
  const ann = await room.visit('Ann');
  await expect(ann.getByRole('region', { name: 'Your side' })).toBeVisible();
  await room.endPhase();
  await room.enterResult({ winners: [3, 4], losers: [1] });
  await room.endPhase();
  await room.move('Bo', 'pick Ann');
  const betrayal = ann.getByRole('region', { name: 'Betrayed' });
  await expect(betrayal).toContainText(/Bo betrayed the .* by naming you/);
  await expect(ann.getByRole('region', { name: 'Your side' })).toBeHidden();
  await expectAccessible(ann);
  await button(betrayal, 'Confront Bo').click();
  await expect(talk(ann)).toContainText('1 broken');
  await expect(button(group(ann, 'Suggested'), 'Why did you do that?')).toBeVisible();
});

test('a latecomer can read back through more chat than one update holds', async ({ visitor }) => {
  let hello = '';
  const ann = await visitor(undefined, (page) =>
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (hello ||= String(payload)))),
  );
  const link = await invite(ann, 'Wishing Well', 'Ann');
  await ann.goto(new URL('/cast', link).href);
  const bo = await visitor(link);
  // Each socket stays within one burst.
  for (let first = 1; first < 1050; first += 35) {
    await ann.evaluate(
      async ([code, hello, first]) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${code}/socket`);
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
      [link.slice(-6), hello, first] as const,
    );
  }
  await bo.reload();
  await open('Talk', bo);
  await expect(chat(bo)).toContainText('Line 1050.');
  await expect(chat(bo)).not.toContainText('Line 50.');
  const said = chat(bo).getByText(/Line \d+\./);
  for (const shown of [200, 400, 600, 800, 1000]) {
    await expect(said).toHaveCount(shown);
    await button(bo, 'Earlier messages').click();
  }
  await expect(said).toHaveCount(1050);
  await expect(said.first()).toContainText('Line 1.');
});
