// A short match, and its stage, in the engines that the other tests do not use. `cargo xtask test` finds each program.
import { expect } from '@playwright/test';
import { launchChromium87 } from './engines/chromium-87';
import type { Engine } from './engines/engine';
import { launchFirefox } from './engines/firefox';
import { launchWebKit } from './engines/webkit';
import { test } from './fixtures';
import { legibilityFaults } from './legibility';

const ENGINES = [
  { name: 'Firefox', variable: 'GARNET_FIREFOX', launch: launchFirefox, agent: /Firefox\// },
  { name: 'WebKit', variable: 'GARNET_WEBKIT_DRIVER', launch: launchWebKit, agent: /Version\/.*Safari\// },
  { name: 'Chromium 87', variable: 'GARNET_QT_PYTHON', launch: launchChromium87, agent: /Chrome\/87\./ },
];
const PATIENCE = { timeout: 60_000, intervals: [100] };

/** Runs a function in the page. It can use no value from outside itself but its arguments. */
const run = <Arguments extends unknown[], Result>(
  engine: Engine,
  work: (...values: Arguments) => Result,
  ...values: Arguments
) => engine.evaluate(`(${work})(...${JSON.stringify(values)})`) as Promise<Result>;

/** Runs in the page. The middle of the first match with these words, on any game's `card`, if a tap would reach it. */
function pointOf(selector: string, words: string, card: string) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.textContent.includes(words) &&
      (!card || each.closest('article')?.querySelector('h3, h4')?.textContent === card),
  );
  // A font that is still to come can wrap the text above it afresh.
  if (!element || document.fonts.status === 'loading') return null;
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

async function click(engine: Engine, selector: string, words = '', card = '') {
  let point: ReturnType<typeof pointOf> = null;
  /** A page that is still loading its styles can move a control between finding it and pressing it. */
  async function isStill() {
    const before = point;
    point = await run(engine, pointOf, selector, words, card);
    return !!point && point.x === before?.x && point.y === before.y;
  }
  await expect.poll(isStill, { ...PATIENCE, message: `${selector} ${words} is within reach` }).toBe(true);
  const { x, y } = point ?? { x: 0, y: 0 };
  await engine.click(x, y);
}

const textOf = (engine: Engine, selector: string) =>
  run(engine, (selector) => document.querySelector(selector)?.textContent ?? '', selector);

/** Runs in the page. Its errors are then kept in the session's storage. */
function recordErrors() {
  addEventListener('error', ({ message }) => {
    // This says only that a size will be reported a frame later, as when a scroll bar appears.
    if (!message.startsWith('ResizeObserver loop')) sessionStorage.setItem('error', message);
  });
  addEventListener('unhandledrejection', ({ reason }) => sessionStorage.setItem('error', String(reason)));
}

/** Plays Black and White against a bot, from the home page to the result. */
async function playMatch(engine: Engine, site: string) {
  await engine.open(`${site}/?lang=en`);
  await run(engine, recordErrors);
  await click(engine, 'article button', 'Play a bot', 'Black and White');
  // This tells a press that missed from a room that did not open.
  const hasPressed = () =>
    run(engine, () => location.pathname !== '/' || !!document.querySelector('article :disabled'));
  await expect.poll(hasPressed, { ...PATIENCE, message: 'the press reached "Play a bot"' }).toBe(true);
  await click(engine, 'button', "Let's play");
  const isOver = async () => !!(await textOf(engine, '[aria-label="Result"]'));
  const tile = '[data-pick]:enabled';
  for (let played = ''; ;) {
    // A tile leaves the rack once it is played, so another comes first.
    const hasNextTile = async () => !['', played].includes(await textOf(engine, tile));
    await expect.poll(async () => (await hasNextTile()) || isOver(), PATIENCE).toBe(true);
    if (await isOver()) break;
    played = await textOf(engine, tile);
    await click(engine, tile);
    await click(engine, '[data-confirm]:enabled');
  }
  await expect.poll(() => textOf(engine, '[aria-label="Result"]')).toContain('The seed matches its hash');
  expect(await textOf(engine, '[aria-label="Result"]')).not.toMatch(/forfeit|resignation/);
}

for (const { name, variable, launch, agent } of ENGINES) {
  test(`a match is played, and shown on the stage, in ${name}`, async ({ server }) => {
    const program = process.env[variable] ?? '';
    test.skip(!program, `${variable} is not set. See docs/browsers.md.`);
    const engine = await launch(program);
    try {
      await playMatch(engine, server.url);
      expect(await run(engine, () => navigator.userAgent)).toMatch(agent);
      await engine.open(`${server.url}${await run(engine, () => location.pathname)}/stage`);
      await run(engine, recordErrors);
      await expect.poll(() => textOf(engine, '.on-stage .felt'), PATIENCE).not.toBe('');
      await expect.poll(() => run(engine, legibilityFaults)).toEqual([]);
      expect(await run(engine, () => sessionStorage.getItem('error'))).toBeNull();
    } catch (error) {
      await test.info().attach('page', { body: await run(engine, () => document.body.innerText) });
      throw error;
    } finally {
      await engine.close();
    }
  });
}
