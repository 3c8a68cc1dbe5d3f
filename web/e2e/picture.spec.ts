import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { button, gameCard, result } from './locators';
import { playBots } from './rooms';

async function resignDuel(page: Page) {
  await playBots(page, 'Black and White');
  for (const name of ['Menu', 'Resign', 'Yes, resign']) await button(page, name).click();
}

test('a result is saved as a picture, whose code comes only on the tap', async ({ visitor }) => {
  const fetched: string[] = [];
  const page = await visitor(undefined, (page) =>
    page.on('request', (request) => fetched.push(request.url())),
  );
  await resignDuel(page);
  await expect(button(result(page), 'Picture')).toBeVisible();
  expect(fetched.join()).not.toContain('/Picture-');
  await button(result(page), 'Picture').click();
  await expect(
    page.getByRole('img', { name: /^Black and White, (\w+) wins, 1st \1, 2nd Player$/ }),
  ).toBeVisible();
  expect(fetched.join()).toContain('/Picture-');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the picture').click(),
  ]);
  expect(download.suggestedFilename()).toBe('garnet-black-and-white.png');
  const png = await readFile(await download.path());
  expect([png.toString('ascii', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await expect(button(page, /^Share$/)).toBeHidden();
  await expectAccessible(page);
});

test('a device that can share is handed the picture, in Korean', async ({ visitor }) => {
  const page = await visitor(undefined, undefined, 'ko');
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (document.body.dataset.shared = data?.files?.[0].type);
  });
  await button(gameCard(page, '흑과 백'), '봇과 대결').click();
  await page.getByRole('dialog').locator('.primary').click();
  await button(page, '메뉴').click();
  await button(page, '기권').click();
  await page.getByRole('dialog').locator('.primary').click();
  await button(page, '이미지').click();
  await expect(page.getByRole('img', { name: /^흑과 백, .+ 승리, 1위 .+, 2위 플레이어$/ })).toBeVisible();
  await button(page, /^공유$/).click();
  await expect(page.locator('body')).toHaveAttribute('data-shared', 'image/png');
});

test('a picture that cannot be drawn says so', async ({ visitor }) => {
  const page = await visitor();
  await page.route('**/portraits-*/*', (route) => route.abort());
  await resignDuel(page);
  await button(result(page), 'Picture').click();
  await expect(page.getByRole('dialog')).toContainText('The picture could not be drawn.');
  await expect(button(page, 'Save the picture')).toBeHidden();
});
