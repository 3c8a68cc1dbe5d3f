import { expect, type Page } from '@playwright/test';
import {
  board,
  button,
  expectAccessible,
  invite,
  mover,
  open,
  result,
  start,
  takeSeat,
  test,
} from './helpers';

const record = (page: Page) => page.getByRole('region', { name: "The season's record" });

/** Does the one thing that the season wants of this page, if it wants anything. */
async function attend(page: Page, isDone: () => Promise<boolean>) {
  const goOn = page.locator('.status').getByRole('button', { name: 'Go on' });
  if (await goOn.isVisible()) return (await isDone()) ? undefined : goOn.click();
  if (!(await page.getByRole('heading', { name: /Your move|Open floor|Last call/ }).isVisible()))
    return page.waitForTimeout(20);
  if (
    await button(page, /starts?$/)
      .first()
      .isVisible()
  )
    return button(page, /starts?$/)
      .first()
      .click();
  const move = await mover(String(await board(page).getAttribute('data-game')));
  await move(board(page));
}

async function playUntil(pages: Page[], isDone: (page: Page) => Promise<boolean>) {
  for (const page of pages) page.setDefaultTimeout(700);
  while (!(await isDone(pages[0]))) {
    await Promise.all(
      pages.map((page) =>
        attend(page, () => isDone(page)).catch((error) => expect(error.name).toBe('TimeoutError')),
      ),
    );
  }
  for (const page of pages) page.setDefaultTimeout(20_000);
}

test('three people and bots play a short season to the prize, across a restart', async ({
  visitor,
  server,
}) => {
  // Its games are drawn by lot from the shortest. The file's name starts it first, so that the others run beside it.
  test.setTimeout(240_000);
  const ann = await visitor();
  const link = await invite(ann, 'Your Own Season', 'Ann');
  const [bo, cy] = [await visitor(link), await visitor(link)];
  await takeSeat(bo, 'Bo');
  await takeSeat(cy, 'Cy');
  await button(ann, 'Add a bot').click();
  await button(ann, 'Remove Onyx').waitFor();
  await button(ann, 'Add a bot').click();
  await ann.getByLabel(/^Minutes/).fill('20');
  await ann.getByLabel(/^Minutes/).blur();
  await expect(bo.getByText('minutes: 20')).toBeVisible();
  await start(ann, bo, cy);
  const pages = [ann, bo, cy];
  await expect(ann.getByRole('region', { name: 'Briefing' })).toBeVisible();
  await expectAccessible(ann);

  await open('Chat', bo);
  await button(bo, 'Confessional').click();
  await bo.getByLabel('Message').fill('I fear Ann');
  await button(bo, 'Send').click();
  await open('Chat', bo);

  await playUntil(pages, (page) => page.getByText('Episode 1 · Death match').isVisible());
  await server.kill();
  await server.start();
  await cy.reload();
  await button(cy, /The season/).click();
  await expect(record(cy).getByRole('img', { name: 'in the death match' })).toHaveCount(2);
  await expectAccessible(cy);
  await button(cy, 'Close').click();

  await playUntil(pages, (page) => button(page, 'Rematch').isVisible());
  for (const page of pages) {
    await expect(result(page)).toContainText(/₩[\d,]+,000,000/);
    await expect(record(page).getByRole('img', { name: 'eliminated' })).toHaveCount(1);
    await expect(page.getByRole('region', { name: 'Behind the scenes' })).toContainText(
      'Bo confessed: I fear Ann',
    );
  }
  await expect(record(ann)).toContainText(/won .+\. .+ beat .+ at /);
  await expect(result(ann).getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveCount(3);
  await expectAccessible(ann);

  await button(ann, 'Replay').click();
  const chapters = ann.getByLabel('Go to a match');
  await expect(chapters.getByRole('option')).toHaveText([/opening/, /1, Main Match/, /1, death match/]);
  await chapters.selectOption({ index: 2 });
  await expect(board(ann)).not.toHaveAttribute('data-game', /briefing|ceremony/);
});
