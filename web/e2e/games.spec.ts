import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';
import {
  board,
  button,
  byKeyboard,
  expectAccessible,
  fillSeats,
  gameCard,
  games,
  GARNET,
  invite,
  playBots,
  playMoves,
  playOut,
  result,
  start,
  test,
} from './helpers';
import { playWithDoubleTaps } from './taps';

/** The bytes of script and style that have come over the wire. */
const downloaded = (page: Page) =>
  page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => /\.(js|css)$/.test(name))
      .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0),
  );

/** Playing everything to its end takes too long for each commit, so `cargo xtask boards` asks for that. */
const IS_THOROUGH = !!process.env.GARNET_THOROUGH;

for (const [at, { id, name, variants }] of games.entries()) {
  const isWhole = IS_THOROUGH || at % 21 === 0;
  const title = isWhole
    ? `one person finishes ${name} against bots, and its script referees to the same result`
    : `one person opens ${name} against bots, by double taps and by keyboard`;
  test(title, async ({ visitor }) => {
    const page = await visitor();
    await expect(gameCard(page, name).locator('img')).toHaveAttribute('src', /cover/);
    await playBots(page, name);
    await expect(board(page).locator('.felt').first()).toBeVisible();
    expect(await downloaded(page)).toBeLessThan(150_000);
    await expectAccessible(page);
    await playWithDoubleTaps(page, id);
    if (!isWhole) {
      if (!(await result(page).isVisible())) await byKeyboard(page, () => playMoves(page, id, 1));
      return;
    }
    await byKeyboard(page, () => playOut(page, id));
    await expect(result(page)).toContainText('The seed matches its hash');
    await expectAccessible(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Script', { exact: true }).click(),
    ]);
    const refereed = JSON.parse(
      execFileSync(GARNET, ['referee', await download.path(), '--json'], { encoding: 'utf8' }),
    );
    const ranking = await result(page)
      .getByRole('listitem')
      .evaluateAll((rows) =>
        rows.map((row) => ({
          isFirst: row.firstElementChild?.textContent === '1',
          names: row.querySelector('[data-names]')?.textContent.split(', ') ?? [],
          score: row.dataset.score,
        })),
      );
    expect(refereed.finished).toBe(true);
    const hasWinner = !(await result(page).getByText('Nobody wins').isVisible());
    expect(refereed.winners.toSorted()).toEqual(
      ranking.flatMap(({ isFirst, names }) => (isFirst && hasWinner ? names : [])).toSorted(),
    );
    expect(refereed.scores).toEqual(
      Object.fromEntries(ranking.flatMap(({ names, score }) => names.map((name) => [name, Number(score)]))),
    );

    await button(page, 'Replay').click();
    await button(page, 'Next step').click();
    await expect(page.getByRole('heading', { name: /^Step 1 of/ })).toBeVisible();
    await expect(board(page).getByRole('img', { name: /Hidden|face down/ })).toHaveCount(0);
    await expectAccessible(page);
  });

  for (const variant of IS_THOROUGH ? variants.slice(1) : []) {
    test(`${name} ${variant} can be set up in the lobby and watched`, async ({ visitor }) => {
      const page = await visitor();
      const link = await invite(page, name, 'Ann');
      await page.getByLabel('Variant').selectOption(variant);
      await fillSeats(page);
      for (const item of await page.getByLabel(/^Item:/).all()) await item.selectOption('Ann');
      await expectAccessible(page);
      await start(page);
      await expect(board(page).locator('.felt').first()).toBeVisible();
      await playMoves(page, id, 2);
      await expectAccessible(page);
      const spectator = await visitor(link);
      await expect(board(spectator).locator('.felt').first()).toBeVisible();
      await expect(board(spectator).locator('button:enabled').filter({ visible: true })).toHaveCount(0);
    });
  }
}
