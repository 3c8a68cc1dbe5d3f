import { expect } from '@playwright/test';
import type { RoomView } from '../src/api/responses.gen';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, gameCard } from './locators';
import { overflow } from './measures';
import { start, takeSeat } from './rooms';

test.use({ viewport: { width: 375, height: 553 } });

test('a newcomer sees the cast and a season without scrolling, and starts it', async ({ visitor }) => {
  const page = await visitor();
  await expect(page.getByRole('link', { name: 'Meet the cast' }).locator('img').last()).toBeInViewport();
  await expect(page.getByRole('link', { name: 'Daily puzzle' })).toBeInViewport();
  for (const name of ['Play a season', 'Two of us'])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  expect(await overflow(page)).toBe(0);
  await expectAccessible(page);
  await button(page, 'Play a season').click();
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await button(page, "Let's play").click();
  await expect(page.getByText('Episode 1').first()).toBeVisible();

  await page.goto(new URL('/', page.url()).href);
  await expect(page.getByRole('region', { name: 'My matches' }).getByRole('link')).toBeInViewport();
});

test('two newcomers reach a board without choosing a game', async ({ visitor }) => {
  const ann = await visitor();
  await button(ann, 'Two of us').click();
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Open a room').click();
  const bo = await visitor(await ann.getByLabel('Invitation link').inputValue());
  await takeSeat(bo, 'Bo');
  await start(ann, bo);
  for (const page of [ann, bo]) await expect(board(page)).toHaveAttribute('data-game', 'black-and-white');
});

test('a quick duel needs no name, and a host takes no seat', async ({ visitor }) => {
  const page = await visitor();
  await button(page, 'A quick duel').click();
  await expect(button(page, "Let's play")).toBeVisible();
  await page.goBack();
  await button(page, 'Host an evening').click();
  await expect(page.getByLabel('I am the host')).toBeChecked();
  await page.getByLabel('Your name').fill('Kim');
  await button(page, 'Open a room').click();
  await expect(page.getByLabel('Invitation link')).toBeVisible();
  await expect(button(page, 'Add a bot')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Kim' })).toHaveCount(0);
});

test('three games are suggested, and a search finds any by name, initials or summary', async ({
  visitor,
}) => {
  const page = await visitor();
  await expect(page.getByRole('region', { name: 'Start here' }).getByRole('article')).toHaveCount(3);
  for (const [typed, found] of [
    ['gyul hap', 'Gyul! Hap!'],
    ['먹이사ㅅ', 'Food Chain'],
    ['ㅎㄱㅂ', 'Black and White'],
    ['dice', "God's Judgement"],
  ]) {
    await page.getByRole('searchbox').fill(typed);
    await expect(gameCard(page, found)).toBeVisible();
    await expect(gameCard(page, 'Indian Poker')).toBeHidden();
  }
  await page.getByRole('searchbox').fill('zzz');
  await expect(page.getByRole('status')).toContainText('No game has that');
});

for (const [choice, players] of [
  ['A half-hour season', 7],
  ['A shuffled season', 13],
] as const) {
  test(`"${choice}" starts one for ${players}, in which an episode can be retried`, async ({ visitor }) => {
    const page = await visitor();
    await button(page, choice).click();
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await button(page, "Let's play").click();
    await expect(page.getByText(`The cast, 1 of ${players - 1}`)).toBeVisible();
    const room: RoomView = await (await page.request.get(page.url().replace('/r/', '/api/v1/rooms/'))).json();
    expect(room.scene?.programme?.episodes).toHaveLength(players - 2);
    expect(room.terms.options.retries).toBe('yes');
  });
}
