import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { games } from './binary';
import { test } from './fixtures';
import { board } from './locators';
import { play } from './play';
import { SMALL_PHONE } from './reach';
import { fillSeats, invite, start } from './rooms';

test.use({ viewport: SMALL_PHONE });

for (const { name, variants } of games) {
  for (const variant of variants.slice(1)) {
    test(`${name} ${variant} can be set up in the lobby and watched`, async ({ visitor }) => {
      const page = await visitor();
      const link = await invite(page, name, 'Ann');
      await page.getByLabel('Variant').selectOption(variant);
      await fillSeats(page);
      for (const item of await page.getByLabel(/^Item:/).all()) await item.selectOption('Ann');
      await expectAccessible(page);
      await start(page);
      await expect(board(page).locator('.felt').first()).toBeVisible();
      // One move can end a match, as an all-in does.
      expect(await play(page, { moves: 2 })).not.toEqual([]);
      await expectAccessible(page);
      const spectator = await visitor(link);
      await expect(board(spectator).locator('.felt').first()).toBeVisible();
      await expect(board(spectator).locator('button:enabled').filter({ visible: true })).toHaveCount(0);
    });
  }
}
