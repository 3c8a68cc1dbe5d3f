import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, gameCard } from './locators';
import { expectInReach, SMALL_PHONE } from './reach';

test.use({ viewport: SMALL_PHONE });

test('a player searches the set for the hidden token, once in an episode', async ({ visitor }) => {
  const page = await visitor();
  await button(gameCard(page, 'Season 2'), 'Play alone').click();
  await page.getByLabel('Your name').fill('Ann');
  await button(page, /^Start$/).click();
  await button(page, "Let's play").click();
  await expect(button(board(page), 'Search for the token')).toBeVisible();
  await expectInReach(page);
  await button(board(page), 'Search for the token').click();
  await button(page, /^library/).click();
  await button(page, /^safe/).click();
  await expectAccessible(page);
  await button(page, 'Search the safe').click();
  // One search in 64 finds it.
  await expect(page.getByRole('dialog')).toContainText(/Nothing by the safe in the library|You have it/);
  await expect(button(page, /^Search|^Tap a (room|thing)/)).toHaveCount(0);
});
