import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, gameCard, tab } from './locators';
import { fillSeats, hostRoom, invite, start, takeSeat } from './rooms';

async function byTheDay(owner: Page) {
  await owner.getByLabel(/^Clock/).selectOption('daily');
  await owner.getByLabel('In the time zone').selectOption('Asia/Seoul');
  await owner.getByLabel('Close a round early').check();
}

/** Puts a page's browser in a time zone. */
async function liveIn(page: Page, timezoneId: string) {
  await (await page.context().newCDPSession(page)).send('Emulation.setTimezoneOverride', { timezoneId });
}

test('a round by the day is sealed, shown in each zone, and closes when all are done', async ({
  visitor,
}) => {
  const ann = await visitor();
  const link = await invite(ann, 'Beans Dilemma', 'Ann');
  await byTheDay(ann);
  const bo = await visitor(link);
  await takeSeat(bo, 'Bo');
  await fillSeats(ann);
  await expect(bo.getByText(/^That is .* and .*, your time/)).toBeVisible();
  await expectAccessible(ann);
  await liveIn(ann, 'Asia/Seoul');
  await liveIn(bo, 'Asia/Kolkata');
  await start(ann, bo);
  await expect(ann.getByText(/Closes \w+ 9:00\s[AP]M, your time/)).toBeVisible();
  await expect(bo.getByText(/Closes \w+ 5:30\s[AP]M, your time/)).toBeVisible();
  const closing = await ann.getByText(/Closes/).innerText();

  await bo.getByText('Standing orders').click();
  await button(bo, 'Leave this order').click();
  await expect(bo.getByText('Standing orders (1)')).toBeVisible();
  await expectAccessible(bo);
  await button(bo, /^Take back/).click();

  await board(ann).locator('[data-confirm]').click();
  await expect(ann.getByRole('heading', { name: 'Next closing' })).toBeVisible();
  await expect(ann.getByText(/Closes/)).toHaveText(closing);
  await board(bo).locator('[data-confirm]').click();
  await expect(ann.getByText(/Closes/)).not.toHaveText(closing);
  await expect(ann.getByRole('heading', { name: 'Your move' })).toBeVisible();
});

test('two players book a duel at the one hour that suits both', async ({ visitor, server }) => {
  const ann = await visitor();
  const link = await invite(ann, 'Black and White', 'Ann');
  await byTheDay(ann);
  const bo = await visitor(link);
  await takeSeat(bo, 'Bo');
  await liveIn(ann, 'Asia/Seoul');
  await liveIn(bo, 'Asia/Dubai');
  await start(ann, bo);

  await button(ann, /^7\sPM/).click();
  await button(ann, /^11\sPM/).click();
  await button(ann, 'Send these 2 hours').click();
  await expect(ann.getByText('Your hours are in')).toBeVisible();
  await expect(button(bo, /✓ Ann/)).toHaveCount(2);
  await expect(board(bo).getByRole('button')).toHaveCount(0);
  await expectAccessible(bo);
  // The last to answer closes the poll, and can still mark more than one hour.
  await button(bo, /^9\sAM/).click();
  await button(bo, /^6\sPM ✓ Ann/).click();
  await button(bo, 'Send these 2 hours').click();

  const booking = (page: Page) => page.getByRole('region', { name: 'Booking' });
  await expect(booking(ann)).toContainText(/Booked for\s*\w+ 11:00\sPM/);
  await server.kill();
  await server.start();
  await ann.reload();
  await expect(booking(ann)).toContainText(/11:00\sPM/);
  await expect(booking(bo)).toContainText(/6:00\sPM/);
  await expectAccessible(bo);

  await bo.getByText('Standing orders').click();
  await button(bo, 'Leave this order').click();
  await expect(bo.getByText('Standing orders (1)')).toBeVisible();
  await bo.goto(server.url);
  await bo.evaluate((code) => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith('garnet.look.')) localStorage.removeItem(key);
    // This is how release 1 stored a look.
    localStorage.setItem(`garnet.look.${code}`, JSON.stringify({ at: 0, events: 0 }));
  }, link.slice(-6));
  await bo.goto(link);
  await expect(bo.getByRole('region', { name: 'Since you last looked' })).toContainText(
    /You play live on \w+ 6:00\sPM/,
  );
});

test('a player who comes back reads what came of their sealed move and what the host said, and no more', async ({
  visitor,
}) => {
  const host = await visitor();
  const link = await hostRoom(host, '1-2-3 Game');
  await host.getByLabel(/^Clock/).selectOption('daily');
  const [ann, bo] = [await visitor(link), await visitor(link)];
  await takeSeat(ann, 'Ann');
  await takeSeat(bo, 'Bo');
  await fillSeats(host);
  await button(host, /^Start$/).click();
  for (const page of [ann, bo]) await button(page, "Let's play").click();

  const since = ann.getByRole('region', { name: 'Since you last looked' });
  let hours = 0;
  const passAnHour = () => ann.clock.setSystemTime(Date.now() + ++hours * 3_600_000);
  async function seal(page: Page, rival: string) {
    await board(page).getByRole('group', { name: 'Your cards' }).getByRole('button').first().click();
    await button(board(page).getByRole('group', { name: 'Players' }), rival).click();
    await button(board(page), /^Lay a/).click();
    await expect(page.getByRole('region', { name: 'Sealed for the closing' })).toContainText(rival);
  }
  async function announce(text: string) {
    await host.getByLabel('To everyone').fill(text);
    await button(host, 'Announce').click();
    await expect(host.getByLabel('To everyone')).toHaveValue('');
  }

  // She comes back to a room in which nothing has happened, and plays.
  await ann.goto('about:blank');
  await passAnHour();
  await ann.goto(link);
  await seal(ann, 'Bo');
  await expect(since).toBeHidden();

  await ann.goto('about:blank');
  await seal(bo, 'Ann');
  await tab(host, 'Host').click();
  await announce('The final is on Sunday.');
  for (const name of ['End phase', 'End it']) await button(host, name).click();
  await expect(bo.getByRole('region', { name: 'Sealed for the closing' })).toBeHidden();
  await passAnHour();
  await ann.goto(link);
  await expect(since.getByText(/Your \d meets Bo's \d|Bo's \d meets your \d/)).toBeVisible();
  await expect(since).toContainText('Kim announces: The final is on Sunday.');
  await expectAccessible(ann);
  await ann.getByText('Standing orders').click();
  await button(ann, 'Leave this order').click();
  await expect(ann.getByText('Standing orders (1)')).toBeVisible();
  await expect(since).not.toContainText('You leave an order');
  await button(since, 'Got it').click();

  // A phone that wakes is in sight before it finds that its connection has gone.
  await passAnHour();
  await ann.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await ann.context().setOffline(true);
  await expect(ann.getByText('You are offline')).toBeVisible();
  await announce('Make that Monday.');
  await ann.context().setOffline(false);
  await expect(since).toContainText('Make that Monday.');
  await expect(since).not.toContainText('Sunday');
});

test('the builder counts the days', async ({ visitor }) => {
  const host = await visitor();
  await gameCard(host, 'Build a Season').getByRole('link', { name: 'Build' }).click();
  await button(host, 'Start from').click();
  await button(host, 'Six weeks by the day').click();
  // Two rounds of play, the recap, the ceremony, and three closings for the duel.
  await expect(host.getByRole('region', { name: 'Episode 2', exact: true })).toContainText('3½ days');
  await expect(host.getByRole('status')).toContainText('11 episodes, up to 42 days');
  await expectAccessible(host);
});
