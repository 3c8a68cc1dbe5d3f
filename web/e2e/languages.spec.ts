import { expect, type Page } from '@playwright/test';
import type { Frame, Offered, RoomView } from '../src/api/responses.gen';
import { fillSlots } from '../src/api/notation';
import { downloaded, overflow } from './measures';
import { games } from './binary';
import { endPair } from './clicks';
import { test } from './fixtures';
import { button, gameCard } from './locators';
import { act, asPlayer, fillSeats, HostedRoom, invite } from './rooms';
import { doubleTap } from './taps';

const PSEUDO = 'en-XA';
const PLAYER = 'Kim';
/** How far each match is played. Most boards have shown a reveal and a second phase by then. */
const MOVES = 8;

/** Goes to a room without loading the page again, as someone who has read the game's summary. */
async function enter(page: Page, code: string, token: string, game: string) {
  await page.evaluate(
    ([seat, game]) => {
      localStorage.setItem(`garnet.seat.${seat.code}`, JSON.stringify(seat));
      localStorage.setItem(`garnet.read.${game}`, 'yes');
      history.pushState(null, '', `/r/${seat.code}`);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    [{ code, token, since: Date.now() }, game] as const,
  );
}

/** A match against bots, which is played through the API, since the other tests' clicks go by English names. */
async function startMatch(page: Page, game: string) {
  const api = new URL('/api/v1/rooms', page.url()).href;
  const opened = await page.request.post(api, { data: { game, name: PLAYER, against: 'casual' } });
  const { code, token } = await opened.json();
  await act(page, code, token, { type: 'begin' });
  await enter(page, code, token, game);
  await expect(page.locator('.board .felt').first()).toBeVisible();
  return seatOf(page);
}

/** The seat that a page holds in its room. */
async function seatOf(page: Page) {
  const code = new URL(page.url()).pathname.slice('/r/'.length);
  const { token } = JSON.parse(await page.evaluate((code) => localStorage[`garnet.seat.${code}`], code));
  const url = new URL(`/api/v1/rooms/${code}`, page.url()).href;
  const view = async (): Promise<RoomView> =>
    (await page.request.get(url, { headers: asPlayer(token) })).json();

  /** Makes the first move that is awaited, or says `ready`. A refused move shows as much as any other. */
  async function step({ scene }: RoomView) {
    if (!scene?.prompt) return;
    const { id, moves, house } = scene.prompt;
    const isAwaited = scene.awaited.some((seat) => seat === scene.you);
    const form = isAwaited ? (moves[0] ?? house[0]) : house.find(({ verb }) => verb === 'ready');
    if (form) await act(page, code, token, { type: 'move', prompt: id, text: firstMove(form) });
  }
  const resign = () => act(page, code, token, { type: 'move', prompt: 0, text: 'resign' });
  return { view, step, resign };
}

/** A form's move with the first choice in each slot. */
const firstMove = ({ usage, slots }: Offered) =>
  fillSlots(
    usage,
    slots.map(({ choices }) => {
      if (choices.type === 'range') return choices.low;
      if (choices.type === 'several') return choices.from.slice(0, choices.fewest);
      return choices.type === 'among' ? choices.values[0] : '예';
    }),
  );

/** The words on the page, or read out from it, that have a vowel without an accent. */
async function plainWords(page: Page, names: string[]) {
  const { text, marked } = await page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder], [alt]')].flatMap(
      (element) =>
        ['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
    const english = [...document.querySelectorAll('.board [lang=en]')];
    // Notation is shown as code, and each language is named in itself.
    const exempt = ['code', 'noscript', '[lang]:not(html)'];
    // In a game about English words, the news quotes them in plain text. The conformance suite checks the news.
    if (english.length) exempt.push('.ticker');
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (!texts.currentNode.parentElement?.closest(exempt.join()))
        labels.push(texts.currentNode.textContent ?? '');
    }
    return { text: labels.join(' '), marked: english.map((element) => element.textContent) };
  });
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  // A piece with no name beside it shows an initial and one more letter, such as "Ja" for Jade beside Jet.
  const monograms = names.flatMap(([initial, ...rest]) => rest.map((letter) => initial + letter));
  // A label cannot be marked, and may repeat a word that is.
  const allowed = ['Garnet', ...names, ...monograms, ...marked];
  return [...new Set(words)].filter((word) => /[aeiou]/.test(word) && !allowed.includes(word));
}

test('the home page has no word that is left in the code', async ({ visitor, server }) => {
  const page = await visitor(`${server.url}/?lang=${PSEUDO}`);
  await expect(page.getByRole('article')).not.toHaveCount(0);
  // The credits name game-icons.net.
  expect(await plainWords(page, ['game', 'icons', 'net'])).toEqual([]);
  expect(await overflow(page)).toBe(0);
});

/** Opens every folded section, tab and dialog of the page in turn, and looks for plain words in each. */
async function expectNoPlainWords(page: Page, allowed: string[]) {
  const look = async () => {
    await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
    expect.soft(await plainWords(page, allowed)).toEqual([]);
    expect.soft(await overflow(page)).toBe(0);
  };
  await look();
  const tabsAndMenus = page
    .locator('nav')
    .or(page.locator('header').first())
    .locator('button:visible:enabled');
  for (const opener of await tabsAndMenus.all()) {
    await opener.click();
    await page.waitForLoadState('networkidle');
    await look();
    await page.keyboard.press('Escape');
  }
}

test('nor have the builder and the puzzle', async ({ visitor, server }) => {
  // The browser words the puzzle's date, and has no months in this language.
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString('en', { month: 'long' }),
  );
  for (const path of ['/build', '/puzzle']) {
    const page = await visitor(`${server.url}${path}?lang=${PSEUDO}`);
    await expect(page.getByRole('heading').first()).toBeVisible();
    await page.waitForLoadState('networkidle');
    await expectNoPlainWords(page, months);
  }
});

test("nor have a season's lobby, its console and its stage", async ({ visitor, server }) => {
  const page = await visitor(`${server.url}/?lang=${PSEUDO}`);
  const data = { game: 'season-1', name: PLAYER, hosting: true, lang: PSEUDO };
  const { code, token } = await (await page.request.post(`${server.url}/api/v1/rooms`, { data })).json();
  await enter(page, code, token, 'season-1');
  // The first briefing waits for a person. Bots alone would be anywhere in the season by the time of the pause.
  const joined = await page.request.post(`${server.url}/api/v1/rooms/${code}/join`, {
    data: { name: 'Lee' },
  });
  const shown = await page.request.get(`${server.url}/api/v1/games/one-two-three/demonstration`);
  const [{ scene }]: Frame[] = await shown.json();
  await act(page, code, token, { type: 'lobby', change: { type: 'fill', seats: 13, bot: 'casual' } });
  await expect(page.getByText('Onyx').first()).toBeVisible();
  const { people } = await (await seatOf(page)).view();
  const names = [...people, ...scene.seats].map((person) => person.name);
  await expectNoPlainWords(page, [PLAYER, ...names]);
  await act(page, code, token, { type: 'lobby', change: { type: 'start' } });
  await act(page, code, (await joined.json()).token, { type: 'begin' });
  await expect(page.locator('.board .felt').first()).toBeVisible();
  await act(page, code, token, { type: 'host', order: { type: 'pause', on: true } });
  await expectNoPlainWords(page, [PLAYER, ...names]);
  await page.goto(`${server.url}/r/${code}/stage`);
  await expect(page.locator('.on-stage .felt').first()).toBeVisible();
  await expectNoPlainWords(page, [PLAYER, ...names]);
});

test('nor have the deals, the result and the replay', async ({ visitor, server }) => {
  const page = await visitor(`${server.url}/?lang=${PSEUDO}`);
  const match = await startMatch(page, 'sun-moon-star');
  const names = (await match.view()).people.map((person) => person.name);
  await expectNoPlainWords(page, names);
  await match.resign();
  await expect(page.locator('[data-names]').first()).toBeVisible();
  await expectNoPlainWords(page, names);
  await button(page, 'Rééplááy').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expectNoPlainWords(page, names);
});

for (const { id, name } of games) {
  test(`${name} has no word that is left in the code, and fits a phone in a longer language`, async ({
    visitor,
    server,
  }) => {
    const page = await visitor(`${server.url}/?lang=${PSEUDO}`);
    const match = await startMatch(page, id);
    for (let moves = 0; moves < MOVES; moves++) {
      const room = await match.view();
      const names = room.people.map((person) => person.name);
      expect(await plainWords(page, names)).toEqual([]);
      expect(await overflow(page)).toBe(0);
      await match.step(room);
    }
  });

  test(`a first visit to ${name} in Korean is small, and fits a phone`, async ({ visitor, server }) => {
    const page = await visitor(`${server.url}/?lang=ko`);
    await expect(page.getByRole('article')).not.toHaveCount(0);
    await startMatch(page, id);
    await expect(page.locator('.board')).toContainText(/[가-힣]/);
    expect(await downloaded(page)).toBeLessThan(150_000);
    expect(await overflow(page)).toBe(0);
  });
}

test('a match is played by double taps in Korean, and its replay speaks to the player', async ({
  visitor,
}) => {
  const page = await visitor(undefined, undefined, 'ko-KR');
  await button(gameCard(page, '흑과 백'), '봇과 대결').click();
  await button(page, '시작하기').click();
  const result = page.getByRole('region', { name: '결과' });
  const tiles = page.locator('[data-pick]:enabled');
  const confirm = page.locator('[data-confirm]:enabled');
  let played = 0;
  for (;;) {
    await expect(tiles.first().or(result)).toBeVisible();
    if (await result.isVisible()) break;
    await endPair(page);
    await tiles.first().click();
    await doubleTap(confirm);
    played++;
  }
  await expect(result).not.toContainText(/기권|몰수/);
  const script = await page.request.get(`${page.url().replace('/r/', '/api/v1/rooms/')}/script`);
  const { people, you } = await (await seatOf(page)).view();
  expect(people[1].name).toMatch(/^[가-힣]+$/);
  expect(
    (await script.text()).match(new RegExp(`^${people[you ?? 0].name}: play \\d$`, 'gm')),
    'one move for each pair of taps',
  ).toHaveLength(played);

  await endPair(page);
  await button(result, '다시 보기').click();
  await page.getByRole('slider').fill('2');
  await expect(page.getByRole('status').filter({ hasText: /(^|\s)(내가|내|나는) / })).toBeVisible();
});

test('a Korean phone and an English one play an episode together, each in its own words', async ({
  visitor,
}) => {
  const ann = await visitor();
  const minsu = await visitor(await invite(ann, 'Season 1', 'Ann'), undefined, 'ko-KR');
  await expect(minsu.getByText('Ann이 초대했습니다')).toBeVisible();
  await minsu.getByLabel('이름', { exact: true }).fill('민수');
  await button(minsu, '자리에 앉기').click();
  await fillSeats(ann);
  await button(ann, /^Start$/).click();
  await button(ann, "Let's play").click();
  await button(minsu, '시작하기').click();

  const seats = [await seatOf(ann), await seatOf(minsu)];
  await expect(async () => {
    for (const seat of seats) await seat.step(await seat.view());
    expect((await seats[0].view()).scene?.game).toBe('winning-streak');
  }).toPass({ intervals: [100], timeout: 120_000 });

  await button(ann.getByRole('navigation'), 'Feed').click();
  await minsu.getByRole('navigation').getByRole('button').first().click();
  await expect(ann.getByRole('log', { name: 'Feed' })).toContainText(
    'Episode 1, death match: Winning Streak',
  );
  await expect(minsu.getByRole('log').first()).toContainText(/1회전.*데스매치.*연승 게임/);

  await minsu.goto(new URL('/', minsu.url()).href);
  await minsu.getByLabel('언어').selectOption('en');
  await expect(minsu.getByLabel('Language')).toHaveValue('en');
  await minsu.getByRole('searchbox').fill('흑과백');
  await expect(minsu.getByRole('article')).toHaveCount(1);
  await expect(minsu.getByRole('article', { name: 'Black and White' })).toBeVisible();
});

test('a new season, and a copy of a shipped one, start with a Korean name', async ({ visitor, server }) => {
  const page = await visitor(`${server.url}/build?lang=ko`);
  const name = page.getByLabel('이름', { exact: true });
  await expect(name).toHaveValue('짧은 시즌');
  await page.getByRole('main').getByRole('button').first().click();
  await button(page, '팬 시즌').click();
  await expect(name).toHaveValue('팬 시즌');
});

test("Open, Pass marks its cards' colours in Korean", async ({ visitor, server }) => {
  const page = await visitor(`${server.url}/?lang=ko`);
  await startMatch(page, 'open-pass');
  const initials = page.locator('.board .card i, .board svg text').filter({ hasText: /\S/ });
  await expect(initials.first()).toBeAttached();
  for (const initial of await initials.allTextContents()) expect(initial).toMatch(/^[빨파]$/);
});

test("each guest in 5:5 reads a bot's stock question in their own language", async ({ visitor }) => {
  const guests = Array.from({ length: 10 }, (_, at) => `Guest${String.fromCharCode(65 + at).repeat(3)}`);
  const room = await HostedRoom.start(visitor, 'five-five', ['Ann', 'Bo', ...guests]);
  await room.endPhase();
  await room.move('Ann', 'question Tall?');
  await room.move('Bo', 'question Left-handed?');
  const [english, korean] = [await room.visit(guests[0]), await room.visit(guests[1])];
  await korean.goto(`${room.link}?lang=ko`);
  await expect(english.locator('.board .call')).toContainText('Tall?');
  await expect(korean.locator('.board .call')).toContainText('키가 큰가요?');
  await room.move(guests[1], 'answer Ann yes');
  await expect(korean.locator('.board .call')).toContainText('Left-handed?');
});

test('an order that is left open reads as a sentence in each language', async ({ visitor }) => {
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
  const room = await HostedRoom.start(visitor, 'abundance-and-famine', names, { tempo: 'daily' });
  const page = await room.visit('Ann');
  for (const [lang, heading, label, words] of [
    ['en', 'Standing orders', 'Your order', 'buy a ticket to either land'],
    ['ko', '예약 행동', '예약할 행동', '아무 땅 티켓 1장 구매하기'],
  ]) {
    await page.goto(`${room.link}?lang=${lang}`);
    const order = page.getByRole('group', { name: label, exact: true });
    await page.locator('summary', { hasText: heading }).click();
    await order.getByRole('combobox').nth(1).selectOption('any');
    await expect(order.getByRole('paragraph')).toHaveText(`${label} ${words}`);
  }
});
