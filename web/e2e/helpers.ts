import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export const GARNET = process.env.GARNET_BINARY ?? '../target/debug/garnet';

const listed: { id: string; name: string; variants: string[]; stakes: string }[] = JSON.parse(
  execFileSync(GARNET, ['games', '--json'], { encoding: 'utf8' }),
);
export const games = listed.filter(({ stakes }) => stakes !== 'season');

const PATIENCE = 20_000;

/** Makes one move by clicking on a board. A game can have its own, in its folder's `mover.e2e.ts`. */
export type Mover = (board: Locator) => Promise<void>;

export const isOpenFloor = (board: Locator) =>
  board
    .page()
    .getByRole('heading', { name: /Open floor|Last call/ })
    .isVisible();

/** Answers the question that follows "I'm done" where that is fatal, and says whether it was being asked. */
const finishAnyway = (page: Page) => tryClick(page.getByRole('dialog'), 'Finish anyway');

export const sayDone: Mover = async (board) => {
  await button(board.page(), /I'm done|Still done/).click();
  await finishAnyway(board.page());
};

/** Picks one of the pieces that can be picked, unless the board can already confirm a move, and confirms it. */
export const pickAndConfirm: Mover = async (board) => {
  const confirm = board.locator('[data-confirm]:enabled');
  const pieces = board.locator('[data-pick][aria-pressed=false]:enabled');
  if (!(await confirm.count())) {
    if (await isOpenFloor(board)) return sayDone(board);
    await pieces.nth(picks++ % Math.max(1, await pieces.count())).click();
  }
  await confirm.click();
};
let picks = 0;

/** Clicks a button if it is there and enabled, and says whether it was. */
export async function tryClick(within: Locator, name: string | RegExp) {
  const target = within.getByRole('button', { name, disabled: false }).first();
  const isThere = await target.isVisible();
  if (isThere) await target.click();
  return isThere;
}

/** A real server on a free port, with data of its own. */
class Server {
  url = 'http://127.0.0.1:0';
  #process?: ChildProcess;

  constructor(
    readonly data: string,
    readonly pace: number,
  ) {}

  async start() {
    const flags = ['--listen', new URL(this.url).host, '--data', this.data, '--pace', String(this.pace)];
    const process = spawn(GARNET, ['serve', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
    this.#process = process;
    const [line] = await once(process.stdout, 'data');
    this.url = String(line).replace(/^.*(http:\S+)\s*$/s, '$1');
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }
}

async function serve(pace: number, use: (server: Server) => Promise<void>) {
  const server = new Server(await mkdtemp(join(tmpdir(), 'garnet-')), pace);
  await server.start();
  await use(server);
  await server.kill();
  await rm(server.data, { recursive: true });
}

interface Fixtures {
  pace: number;
  server: Server;
  /** A second one. */
  elsewhere: Server;
  /** Opens the site in a browser profile of its own. Any error on its page fails the test. */
  visitor: (url?: string, prepare?: (page: Page) => void) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  pace: [2, { option: true }],
  server: ({ pace }, use) => serve(pace, use),
  elsewhere: ({ pace }, use) => serve(pace, use),
  visitor: async ({ browser, server, viewport }, use) => {
    const errors: string[] = [];
    const pages: Page[] = [];
    await use(async (url = server.url, prepare) => {
      const page = await (await browser.newContext({ viewport, reducedMotion: 'reduce' })).newPage();
      page.setDefaultTimeout(PATIENCE);
      pages.push(page);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on(
        'console',
        (message) => message.text().includes('Content Security') && errors.push(message.text()),
      );
      prepare?.(page);
      await page.goto(url);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name });
export const board = (page: Page) => page.getByRole('region', { name: 'Board' });
export const chat = (page: Page) => page.getByRole('log', { name: 'Chat' });
export const feed = (page: Page) => page.getByRole('log', { name: 'Feed' });
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });
export const gameCard = (page: Page, game: string) => page.getByRole('article', { name: game, exact: true });

export const tab = (page: Page, name: string) => button(page.getByRole('navigation'), name);

/** Opens the feed, the chat or the deals on each page. */
export async function open(name: 'Feed' | 'Chat' | 'Deals', ...pages: Page[]) {
  for (const page of pages) await tab(page, name).click();
}

/** Nothing serious from axe, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page) {
  // The site has no frames, so axe needs no second page to join them in. That makes it four times as fast.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join('\n')}`)).toEqual([]);
  const overflows = await page
    .locator('html, .stage')
    .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(Math.max(...overflows)).toBeLessThanOrEqual(0);
}

/** Starts a game against bots from the home page, and dismisses its summary. */
export async function playBots(page: Page, game: string) {
  await button(gameCard(page, game), 'Play a bot').click();
  await button(page, "Let's play").click();
}

/** Opens a lobby, and returns its invitation link. */
export async function invite(page: Page, game: string, name: string) {
  await button(gameCard(page, game), 'Invite').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Open a room').click();
  return page.getByLabel('Invitation link').inputValue();
}

export async function takeSeat(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await expect(button(page, `Remove ${name}`)).toBeVisible();
}

/** Adds bots, up to the usual number of seats. */
export async function fillSeats(page: Page) {
  const seats = page.getByRole('button', { name: /^Remove / });
  const before = await seats.count();
  await button(page, 'Add a bot').click();
  await expect(seats).toHaveCount(before + 1);
  if (await button(page, /^Fill to/).isVisible()) await button(page, /^Fill to/).click();
  await expect(button(page, /^Fill to/)).toBeHidden();
  await expect(button(page, /^Start$/)).toBeEnabled();
}

/** Starts the match from its owner's page, the first, and dismisses everyone's summary. */
export async function start(...pages: Page[]) {
  await button(pages[0], /^Start$/).click();
  for (const page of pages) await button(page, "Let's play").click();
}

export async function mover(game: string): Promise<Mover> {
  const own = new URL(`../src/games/${game}/mover.e2e.ts`, import.meta.url);
  const move: Mover = existsSync(own) ? (await import(own.href)).move : pickAndConfirm;
  return async (board) => {
    await endPair(board.page());
    if (!(await finishAnyway(board.page()))) await move(board);
  };
}

/** Any other key shows that the next press is not the second of a double tap, which saves waiting for that. */
const endPair = (page: Page) => page.keyboard.press('Shift');

/** While `play` runs, `click` stands in for every click. It is given the control, and the click as it was asked for. */
export async function withClicks(
  page: Page,
  click: (control: Locator, tap: () => Promise<void>) => Promise<void>,
  play: () => Promise<void>,
) {
  const locators: Locator = Object.getPrototypeOf(page.locator('body'));
  const usual = locators.click;
  locators.click = function (this: Locator, options) {
    return click(this, () => usual.call(this, options));
  };
  await play().finally(() => (locators.click = usual));
}

/** While `play` runs, each click is made with the keyboard, and fails on anything that Tab cannot reach. */
export async function byKeyboard(page: Page, play: () => Promise<void>) {
  const reachable = page.locator(':is(button:enabled, input:enabled, summary):visible:not([tabindex="-1"])');
  const press = async (control: Locator) => {
    await endPair(page);
    await control.and(reachable).press('Space');
  };
  await withClicks(page, press, play);
}

/** Plays a game until the result shows. */
export async function playOut(page: Page, game: string) {
  if (!(await result(page).isVisible())) await playMoves(page, game, Infinity);
  await expect(result(page)).not.toContainText(/forfeit|resignation/);
}

/** Makes this many moves by clicking, or fewer if the match ends. */
export async function playMoves(page: Page, game: string, most: number) {
  const move = await mover(game);
  const turn = page.getByRole('heading', { name: /Your move|Open floor|Last call/ });
  // The board changes under the mover as others play, so a click that misses is given up and tried afresh.
  page.setDefaultTimeout(700);
  let moves = 0;
  while (moves < most && !(await result(page).isVisible())) {
    await turn
      .waitFor()
      .then(() => move(board(page)))
      .then(
        () => moves++,
        (error) => {
          if (error.name !== 'TimeoutError') throw error;
        },
      );
  }
  page.setDefaultTimeout(PATIENCE);
  expect(moves).toBeGreaterThan(0);
}
