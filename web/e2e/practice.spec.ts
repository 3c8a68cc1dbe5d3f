// Practice rounds: every game's can be played by following its pointer, and none touches the room under it.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Listing, PracticeRound } from '../src/api/responses.gen';
import { expectAccessible } from './accessibility';
import { endPair } from './clicks';
import { test } from './fixtures';
import { board, button, gameCard } from './locators';
import { SMALL_PHONE } from './reach';
import { HostedRoom, invite, takeSeat } from './rooms';

test.use({ viewport: SMALL_PHONE });

const offer = (page: Page) => button(page, /^Try a practice round/);
const practice = (page: Page) => page.getByRole('dialog', { name: /^Practice/ });
const pointed = (page: Page) => page.locator('[data-pointed]');
const finish = (page: Page) => practice(page).locator('.guide .primary');

/** No move needs more controls than this. */
const MOST_CONTROLS = 8;

/** Lets the pointer look at the board again, which it does before each repaint. */
const repaint = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Cuts short whatever is on show, until the learner is asked for something. */
async function hurry(page: Page) {
  await page.evaluate(async () => {
    const goOn = () => document.querySelector<HTMLElement>('.guide.watching button');
    while (goOn()) {
      dispatchEvent(new Event('wheel'));
      goOn()?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

/** Uses each control that is pointed at, until the step's move has been made. */
async function followPointer(page: Page, prompt: string, use: (control: Locator) => Promise<void>) {
  const shown = practice(page).getByText(prompt, { exact: true });
  await expect(shown).toBeVisible();
  for (let used = 0; used < MOST_CONTROLS && (await shown.isVisible()); used++) {
    await expect(pointed(page)).toBeInViewport({ ratio: 0.9 });
    await endPair(page);
    const text = page.locator('.arrow kbd');
    if (await text.isVisible()) await pointed(page).fill(await text.innerText());
    else await use(pointed(page));
    await repaint(page);
  }
  await expect(shown).toBeHidden();
  await expect(practice(page).getByText('You could do that')).toBeHidden();
  await hurry(page);
}

async function playRound(page: Page, game: string, use: (control: Locator) => Promise<void>) {
  const response = await page.request.get(new URL(`/api/v1/games/${game}/practice-round`, page.url()).href);
  const round: PracticeRound = await response.json();
  for (const { prompt } of round.steps) await followPointer(page, prompt, use);
  await expect(practice(page).getByText(round.closing)).toBeVisible();
}

const click = (control: Locator) => control.click();

test('every game has a practice round that is played by following its pointer', async ({
  visitor,
  server,
}) => {
  test.setTimeout(600_000);
  const page = await visitor();
  const listings: Listing[] = await (await page.request.get(`${server.url}/api/v1/games`)).json();
  const games = listings.filter(({ stakes }) => stakes !== 'season');
  expect(games.length).toBeGreaterThanOrEqual(42);
  // One lobby serves for them all, since the round that it is sent names its own board.
  await invite(page, 'Wishing Well', 'Kim');
  for (const { id, name } of games) {
    await test.step(name, async () => {
      await page.route('**/practice-round', (route) =>
        route.continue({ url: `${server.url}/api/v1/games/${id}/practice-round` }),
      );
      await endPair(page);
      await offer(page).click();
      await expect(practice(page).locator(`[data-game='${id}']`)).toBeVisible();
      await playRound(page, id, click);
      await endPair(page);
      await finish(page).click();
      await expect(practice(page)).toBeHidden();
    });
  }
});

test('a round is played by keyboard from the summary, and leaves the match as it was', async ({
  visitor,
}) => {
  const sent: string[] = [];
  const page = await visitor(undefined, (page) =>
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload)))),
  );
  await button(gameCard(page, 'Black and White'), 'Play a bot').click();
  await expect(button(page, "Let's play")).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(pointed(page)).toBeFocused();
  await expectAccessible(page);
  await playRound(page, 'black-and-white', () => page.keyboard.press('Enter'));
  await expect(finish(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(offer(page)).toBeFocused();
  expect(sent.filter((message) => /play \d|begin/.test(message))).toEqual([]);
  await button(page, "Let's play").click();
  await expect.poll(() => sent.filter((message) => message.includes('begin'))).toHaveLength(1);
});

test('another move is answered kindly, and the learner can be shown the right one', async ({ visitor }) => {
  const page = await visitor();
  await button(gameCard(page, 'Indian Poker'), 'Play a bot').click();
  await offer(page).click();
  await expect(pointed(page)).toBeVisible();
  await endPair(page);
  await button(practice(page), 'Fold').click();
  await expect(practice(page)).toContainText('You could do that in a real match.');
  await expect(practice(page)).toContainText('Practice 1 of 3');
  await expect(pointed(page)).toBeVisible();
  await button(page, 'Show me').click();
  await expect(practice(page)).toContainText('Bo calls.');
  await expect(practice(page)).toContainText('Practice 2 of 3');
  await button(page, 'Leave the practice').click();
  await expect(button(page, "Let's play")).toBeVisible();
});

test("marks that are made in a round stay out of the room's notes", async ({ visitor }) => {
  const page = await visitor();
  await invite(page, 'Open, Pass', 'Kim');
  await offer(page).click();
  const card = practice(page).getByRole('group', { name: 'Your deck' }).getByRole('button').first();
  const upright = await card.innerHTML();
  await endPair(page);
  await card.click();
  await expect.poll(() => card.innerHTML()).not.toBe(upright);
  expect(await page.evaluate(() => localStorage.getItem('garnet.jotter'))).toBeNull();
});

test('a round closes when the match starts, and is not offered for a game that is known', async ({
  visitor,
}) => {
  const ann = await visitor();
  const bo = await visitor(await invite(ann, 'Wishing Well', 'Ann'));
  await takeSeat(bo, 'Bo');
  await offer(bo).click();
  await expect(pointed(bo)).toBeVisible();
  await button(ann, /^Start$/).click();
  await expect(practice(bo)).toBeHidden();
  await button(bo, "Let's play").click();

  await bo.goto(new URL('/', bo.url()).href);
  await invite(bo, 'Wishing Well', 'Bo');
  await expect(button(bo, 'Add a bot')).toBeVisible();
  await expect(offer(bo)).toBeHidden();
});

test("a briefing offers the coming game's round, which closes when the game begins", async ({ visitor }) => {
  const plan = JSON.stringify({
    name: 'The Cup',
    seats: 3,
    garnets: 1,
    episodes: [{ main: { game: 'one-two-three' }, death: { game: 'black-and-white' } }],
  });
  const room = await HostedRoom.start(visitor, 'custom', ['Ann', 'Bo', 'Cy'], { options: { plan } });
  const cy = await room.visit('Cy');
  await offer(cy).click();
  await expect(practice(cy).locator("[data-game='one-two-three']")).toBeVisible();
  await room.move('Bo', 'ready');
  await expect(pointed(cy)).toBeVisible();
  await room.endPhase();
  await expect(practice(cy)).toBeHidden();
  await expect(board(cy)).toHaveAttribute('data-game', 'one-two-three');
  expect(await cy.evaluate(() => localStorage.getItem('garnet.read.one-two-three'))).toBe('yes');
});

test('a season has no round of its own', async ({ server, request }) => {
  const response = await request.get(`${server.url}/api/v1/games/season-1/practice-round`);
  expect(response.status()).toBe(404);
  expect((await response.json()).reason).toContain('each of its games has');
});
