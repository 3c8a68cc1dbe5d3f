import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import {
  board,
  button,
  expectAccessible,
  gameCard,
  GARNET,
  invite,
  playOut,
  result,
  start,
  test,
} from './helpers';

const games: { id: string; name: string; variants: string[] }[] = JSON.parse(
  execFileSync(GARNET, ['games', '--json'], { encoding: 'utf8' }),
);

for (const { id, name, variants } of games) {
  test(`one person finishes ${name} against bots, and its script referees to the same result`, async ({
    visitor,
  }) => {
    const page = await visitor();
    await expect(gameCard(page, name).locator('img')).toHaveAttribute('src', /cover/);
    await button(gameCard(page, name), 'Play a bot').click();
    await button(page, "Let's play").click();
    await expect(board(page).locator('.felt')).toBeVisible();
    await expectAccessible(page);
    await playOut(page, id);
    await expect(result(page)).toContainText('The seed matches its hash');
    await expectAccessible(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Script', { exact: true }).click(),
    ]);
    const refereed = JSON.parse(
      execFileSync(GARNET, ['referee', await download.path(), '--json'], { encoding: 'utf8' }),
    );
    const rows = await result(page).getByRole('listitem').allInnerTexts();
    const ranking = rows
      .map((row) => row.split('\n'))
      .map(([, names, score]) => ({ names: names.split(', '), score }));
    expect(refereed.finished).toBe(true);
    expect(refereed.winners).toEqual(ranking[0].names);
    expect(refereed.scores).toEqual(
      Object.fromEntries(ranking.flatMap(({ names, score }) => names.map((name) => [name, Number(score)]))),
    );

    await button(page, 'Replay').click();
    await button(page, 'Next step').click();
    await expect(page.getByRole('heading', { name: /^Step 1 of/ })).toBeVisible();
    await expect(board(page).getByRole('img', { name: /Hidden|face down/ })).toHaveCount(0);
    await expectAccessible(page);
  });

  for (const variant of variants.slice(1)) {
    test(`${name} ${variant} can be set up in the lobby and watched`, async ({ visitor }) => {
      const page = await visitor();
      const link = await invite(page, name, 'Ann');
      await page.getByLabel('Variant').selectOption(variant);
      await button(page, 'Add a bot').click();
      await expect(button(page, /^Start$/)).toBeEnabled();
      if (await button(page, /^Fill to/).isVisible()) await button(page, /^Fill to/).click();
      for (const item of await page.getByLabel(/^Item:/).all()) await item.selectOption('Ann');
      await expectAccessible(page);
      await start(page);
      await expect(page.getByRole('heading', { name: 'Your move' })).toBeVisible();
      await expect(board(page).getByRole('button', { disabled: false }).first()).toBeVisible();
      await expectAccessible(page);
      const spectator = await visitor(link);
      await expect(board(spectator).locator('.felt')).toBeVisible();
      await expect(board(spectator).getByRole('button', { disabled: false })).toHaveCount(0);
    });
  }
}
