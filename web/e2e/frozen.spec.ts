import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, result } from './locators';

const FROZEN = '../frozen';

async function openFinished(page: Page, release: string) {
  const at = (path: string) => new URL(path, page.url()).href;
  const data = readFileSync(`${FROZEN}/${release}/finished.garnet`);
  const { code } = await (await page.request.post(at('/api/v1/import'), { data })).json();
  await page.goto(at(`/r/${code}`));
}

async function openReplay(page: Page, release: string) {
  await openFinished(page, release);
  await button(page, 'Replay').click();
  return page.getByLabel('Go to a match');
}

for (const release of readdirSync(FROZEN)) {
  test(`today's boards draw the replay that release ${release} stored`, async ({ visitor }) => {
    const page = await visitor();
    const matches = await openReplay(page, release);
    await expect(matches.getByRole('option')).not.toHaveCount(0);
    for (const title of await matches.getByRole('option').allInnerTexts()) {
      await matches.selectOption({ label: title });
      for (let step = 0; step < 3; step++) await button(page, 'Next step').click();
      await expect(board(page).locator('.felt').first(), title).toBeVisible();
    }
  });
}

test('an old replay, whose views have no pot, still shows one', async ({ visitor }) => {
  const page = await visitor();
  await (await openReplay(page, '1')).selectOption({ label: "The final, game 2: Indian Hold'em" });
  await button(page, 'Next step').click();
  await expect(board(page).locator('.pot b')).toHaveText(/^[1-9]\d*$/);
});

test('a result that was stored without reasons still says how it ended', async ({ visitor }) => {
  const page = await visitor();
  await openFinished(page, '1');
  await expect(result(page)).toContainText('The final ended 2–1.');
  await expect(result(page).locator('[data-cause]')).toHaveCount(0);
});

test("the coach reviews a season's duels one by one", async ({ visitor }) => {
  const page = await visitor();
  await (await openReplay(page, '1')).selectOption({ label: "The final, game 2: Indian Hold'em" });
  await button(page, 'Coach Onyx').click();
  const coach = page.getByRole('region', { name: 'Coach' });
  await coach.getByText('Knowing only what Onyx knew').waitFor();
  await expect(coach.getByRole('heading', { level: 3 })).toHaveText([/Gyul/, /Hold'em/, /Same Picture/]);
  await expectAccessible(page);
});
