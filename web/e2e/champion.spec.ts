import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, goTo, open, result } from './locators';
import { play } from './play';
import { SMALL_PHONE } from './reach';
import { invite, start, takeSeat } from './rooms';

test.use({ viewport: SMALL_PHONE });

const record = (page: Page) => page.getByRole('region', { name: "The season's record" });

test('three people and bots play a short season to the prize, across a restart', async ({
  visitor,
  server,
}) => {
  // Its games are drawn by lot from the shortest.
  const ann = await visitor();
  const link = await invite(ann, 'Your Own Season', 'Ann');
  const [bo, cy] = [await visitor(link), await visitor(link)];
  await takeSeat(bo, 'Bo');
  await takeSeat(cy, 'Cy');
  await button(ann, 'Add a bot').click();
  await button(ann, /^About /).waitFor();
  await button(ann, 'Add a bot').click();
  await ann.getByLabel(/^Minutes/).fill('20');
  await ann.getByLabel(/^Minutes/).blur();
  await expect(bo.getByText('minutes: 20')).toBeVisible();
  await start(ann, bo, cy);
  const pages = [ann, bo, cy];
  await expect(ann.getByRole('region', { name: 'Briefing' })).toBeVisible();
  await expectAccessible(ann);

  await goTo(bo, 'Confessional');
  await bo.getByLabel('Message').fill('I fear Ann');
  await button(bo, 'Send').click();
  await open('Talk', bo);

  await Promise.all(pages.map((page) => play(page, { stopAt: 'Episode 1 · Death match' })));
  await server.kill();
  await server.start();
  await cy.reload();
  await button(cy, /The season/).click();
  await expect(record(cy).getByRole('img', { name: 'in the death match' })).toHaveCount(2);
  await expectAccessible(cy);
  await button(cy, 'Close').click();

  await Promise.all(pages.map((page) => play(page, {})));
  for (const page of pages) {
    await expect(result(page)).toContainText(/₩[\d,]+,000,000/);
    await expect(record(page).getByRole('img', { name: 'eliminated' })).toHaveCount(1);
    await expect(page.getByRole('region', { name: 'Behind the scenes' })).toContainText(
      `${page === bo ? 'You' : 'Bo'} confessed: I fear Ann`,
    );
  }
  await expect(record(ann)).toContainText(/won .+\. .+ beat .+ at /);
  await expect(result(ann).getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveCount(3);
  await expect(result(ann).locator('[data-reason]')).toHaveCount(5);
  await expectAccessible(ann);

  await button(ann, 'Replay').click();
  const chapters = ann.getByLabel('Go to a match');
  await expect(chapters.getByRole('option')).toHaveText([/opening/, /1, Main Match/, /1, death match/]);
  await chapters.selectOption({ index: 2 });
  await expect(board(ann)).not.toHaveAttribute('data-game', /briefing|ceremony/);
});
