import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { games, garnet } from './binary';
import { byKeyboard } from './clicks';
import { test, type Visitor } from './fixtures';
import { expectLegibleStage } from './legibility';
import { board, button, gameCard, result } from './locators';
import { downloaded } from './measures';
import { playOut } from './play';
import { SMALL_PHONE } from './reach';
import { playBots } from './rooms';
import { playWithDoubleTaps } from './taps';

test.use({ viewport: SMALL_PHONE });

/** The winners and the scores, as the page gives them. */
async function shownOutcome(page: Page) {
  const ranking = await result(page)
    .getByRole('listitem')
    .evaluateAll((rows) =>
      rows.map((row) => ({
        isFirst: row.dataset.place === '1',
        names: row.querySelector('[data-names]')?.textContent.split(', ') ?? [],
        score: row.dataset.score,
      })),
    );
  const hasWinner = !(await result(page).getByText('Nobody wins').isVisible());
  return {
    winners: ranking.flatMap(({ isFirst, names }) => (isFirst && hasWinner ? names : [])).toSorted(),
    scores: Object.fromEntries(
      ranking.flatMap(({ names, score }) => names.map((name) => [name, Number(score)])),
    ),
  };
}

/**
 * Monopoly's bots need nobody else to finish it. At the tests' usual pace that takes them five seconds, which can be
 * before the player's first move. At this one it takes them two minutes.
 */
const PACES: Partial<Record<string, number>> = { monopoly: 50 };

async function finishAgainstBots(visitor: Visitor, name: string) {
  const page = await visitor();
  await expect(gameCard(page, name).locator('img')).toHaveAttribute('src', /cover/);
  await playBots(page, name);
  await expect(board(page).locator('.felt').first()).toBeVisible();
  const bytes = await downloaded(page);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(150_000);
  await expectAccessible(page);
  // Each prompt is checked in this tab too.
  const korean = await page.context().newPage();
  await korean.goto(`${page.url()}?lang=ko`);
  await expect(korean.locator('.board')).toContainText(/[가-힣]/);
  const tapped = await playWithDoubleTaps(page);
  await expectLegibleStage(visitor, page);
  const typed = await byKeyboard(page, () => playOut(page));
  await korean.close();
  await expect(result(page)).toContainText('The seed matches its hash');
  await expect(result(page).locator('[data-cause]')).toContainText('.');
  await expect(result(page).locator('[data-reason]')).toHaveCount(
    await result(page).locator('[data-names]').count(),
  );
  await expectAccessible(page);
  await expectLegibleStage(visitor, page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Script', { exact: true }).click(),
  ]);
  const script = await download.path();
  const scripted = (await readFile(script, 'utf8')).match(/(?<=^Player: ).*/gm);
  const acknowledged = [...tapped, ...typed].map((text) => text.replace(/ +/g, ' '));
  expect(scripted, "the player's moves in the script").toEqual(acknowledged);
  const { finished, winners, scores } = JSON.parse(garnet('referee', script, '--json'));
  expect(finished).toBe(true);
  expect({ winners: winners.toSorted(), scores }).toEqual(await shownOutcome(page));

  await button(page, 'Replay').click();
  await button(page, 'Next step').click();
  await expect(page.getByRole('heading', { name: /^Step 1 of/ })).toBeVisible();
  await expect(board(page).locator('.felt').first()).toBeVisible();
  await expect(board(page).getByRole('img', { name: /Hidden|face down/ })).toHaveCount(0);
  await expectAccessible(page);
}

for (const { id, name } of games) {
  test.describe(() => {
    const pace = PACES[id];
    if (pace) test.use({ pace });
    test(`one person finishes ${name} against bots, and its script referees to the same result`, ({
      visitor,
    }) => finishAgainstBots(visitor, name));
  });
}
