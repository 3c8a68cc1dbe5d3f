// The options of a lobby and of a season's matches, which the site gets as data.
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { board, button } from './locators';
import { HostedRoom, invite, takeSeat } from './rooms';

test('a word list is counted, and can be removed', async ({ visitor }) => {
  const owner = await visitor();
  const friend = await visitor(await invite(owner, 'Anagrams', 'Ann'));
  await owner.getByText('Options', { exact: true }).click();
  const buffer = Buffer.from('stone\nnotes\nonset\n');
  await owner
    .locator('input[accept*=".txt"]')
    .setInputFiles({ name: 'words.txt', mimeType: 'text/plain', buffer });
  await expect(friend.getByText(/^Options:/)).toContainText('(3 words)');
  const list = owner.getByRole('group', { name: 'Words' });
  await expect(list).toContainText('3 words');
  await list.getByRole('status').getByRole('button').click();
  await expect(friend.getByText(/^Options:/)).toBeHidden();
});

test('items keep their holders, and a guest reads them in their own language', async ({ visitor }) => {
  const owner = await visitor();
  const link = await invite(owner, 'Indian Poker', 'Ann');
  await takeSeat(await visitor(link), 'Bo');
  const guest = await visitor(link, undefined, 'ko-KR');
  await owner.getByLabel(/^Variant/).selectOption('s1e12');
  const boost = owner.getByLabel(/^Item: boost/).first();
  await boost.selectOption('Bo');
  await expect(guest.getByText(/Bo에게 [가-힣]/)).toBeVisible();
  await owner.reload();
  await expect(boost).toHaveValue('Bo');
  await expect(button(owner, /^Start$/)).toBeEnabled();
});

test("a briefing names a switch that departs from its game's summary, however it is spelled", async ({
  visitor,
}) => {
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  const main = { game: 'seat-exchange', options: { wrap: 'Off' } };
  const episodes = [{ main, death: { game: 'black-and-white' } }];
  const plan = JSON.stringify({ name: 'The Cup', seats: names.length, garnets: 1, episodes });
  const room = await HostedRoom.start(visitor, 'custom', names, { options: { plan } });
  await expect(board(await room.visit('Ann'))).toContainText('Wrap: no instead of yes.');
});

test("a game's summary has the numbers in force, in its lobby and before it starts", async ({ visitor }) => {
  const page = await visitor();
  await invite(page, 'Black and White', 'Ann');
  await page.getByText('Options', { exact: true }).click();
  await page.getByLabel(/^Tiles/).fill('5');
  await page.getByLabel(/^Tiles/).blur();
  await expect(page.getByText('You each have 5 tiles')).toBeVisible();
  await button(page, 'Add a bot').click();
  await button(page, /^Start$/).click();
  await expect(page.getByRole('dialog')).toContainText('You each have 5 tiles');
});
