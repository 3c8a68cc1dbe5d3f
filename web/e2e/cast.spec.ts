// Portraits, and the characters whom bots play.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button } from './locators';
import { overflow } from './measures';
import { act, asPlayer, hostRoom, invite, playBots, seatBotsInOrder, takeSeat } from './rooms';

const ownFace = (page: Page) => button(page, 'Change your portrait').locator('img');

/** Takes a portrait in a lobby. */
async function pick(page: Page, portrait: string) {
  await button(page, 'Change your portrait').click();
  await button(page, portrait).click();
  await expect(button(page, portrait)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
}

test('the home page leads to the sixteen characters, each with a portrait', async ({ visitor }) => {
  const page = await visitor();
  await page.getByRole('link', { name: 'The cast' }).click();
  await expect(page.getByText('Bot · fictional')).toHaveCount(16);
  await expect(page.getByRole('listitem').first()).toContainText(
    /Onyx.*Pro gamer.*Good at\s*Black and White/s,
  );
  const portraits = page.getByRole('listitem').locator('img');
  await expect(portraits).toHaveCount(16);
  await portraits.evaluateAll((all) => Promise.all(all.map((image) => (image as HTMLImageElement).decode())));
  expect(await overflow(page)).toBe(0);
  await expectAccessible(page);
});

test('a chosen portrait is kept for later rooms, and can be changed during a match', async ({
  visitor,
  server,
}) => {
  const ann = await visitor();
  await invite(ann, 'Black and White', 'Ann');
  await pick(ann, 'Mohawk');
  await ann.goto(server.url);
  await playBots(ann, 'Black and White');
  await expect(board(ann).locator('img[src$="/mohawk.svg"]')).toBeVisible();
  await button(ann, 'Menu').click();
  await button(ann, 'Your portrait').click();
  await button(ann, 'Turban').click();
  await expect(board(ann).locator('img[src$="/turban.svg"]')).toBeVisible();
});

test('no portrait is carried into a hosted room, or out of it', async ({ visitor }) => {
  const hosted = await hostRoom(await visitor(), 'Black and White');
  const unhosted = await invite(await visitor(), 'Black and White', 'Bo');
  const ann = await visitor();
  await invite(ann, 'Black and White', 'Ann');
  await pick(ann, 'Mohawk');

  await ann.goto(hosted);
  const [request] = await Promise.all([ann.waitForRequest(/join$/), takeSeat(ann, 'Fox')]);
  expect(request.postDataJSON()).toEqual({ name: 'Fox' });
  await pick(ann, 'Turban');

  await ann.goto(unhosted);
  await takeSeat(ann, 'Ann');
  await expect(ownFace(ann)).toHaveAttribute('src', /mohawk/);
});

test("a bot's face shows how it feels about the player", async ({ visitor }) => {
  const page = await visitor();
  await seatBotsInOrder(page);
  await playBots(page, 'Zombie Game');
  const amber = board(page).locator('img[src*="/amber-"]');
  await expect(amber).toHaveAttribute('src', /neutral/);
  const code = page.url().split('/').at(-1) ?? '';
  const { token } = JSON.parse(await page.evaluate((code) => localStorage[`garnet.seat.${code}`], code));
  const url = page.url().replace('/r/', '/api/v1/rooms/');
  const { scene } = await (await page.request.get(url, { headers: asPlayer(token) })).json();
  expect(
    await act(page, code, token, { type: 'move', prompt: scene.prompt.id, text: 'give 3 to Amber' }),
  ).toBe('ack');
  await expect(amber).toHaveAttribute('src', /warm|devoted/);
});
