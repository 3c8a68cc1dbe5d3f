import { expect, type Page } from '@playwright/test';
import { test } from './fixtures';

async function loadedFaces(page: Page) {
  await expect(page.getByRole('article')).not.toHaveCount(0);
  const families = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  return [...new Set(families)].toSorted();
}

test('the site brings its own faces, and Hangul only to a page in Korean', async ({ visitor, server }) => {
  expect(await loadedFaces(await visitor())).toEqual(['Cinzel', 'Source Sans 3']);
  const korean = await visitor(`${server.url}/?lang=ko`);
  expect(await loadedFaces(korean)).toEqual(['Cinzel', 'Gothic A1', 'Gowun Batang', 'Source Sans 3']);
});
