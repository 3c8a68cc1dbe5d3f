import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { button, gameCard, result } from './locators';

test('a player takes hints against the genius bot, and the coach then reviews the duel', async ({
  visitor,
}) => {
  const page = await visitor();
  await page.getByLabel('Bots').selectOption('genius');
  await page.reload();
  await button(gameCard(page, 'Wishing Well'), 'Play a bot').click();
  await button(page, "Let's play").click();
  const room = await page.request.get(page.url().replace('/r/', '/api/v1/rooms/'));
  expect((await room.json()).people[1].bot).toBe('genius');

  const turn = page.getByRole('heading', { name: /Your move/ });
  const followed: string[] = [];
  while (!(await result(page).isVisible())) {
    await button(page, 'Hint').click();
    followed.push(await page.getByText('The genius bot would').locator('b').innerText());
    const answered = page.getByText(`Round ${followed.length}: `).first();
    await button(page, 'Do that').click();
    await answered.or(result(page)).first().waitFor();
    await turn.or(result(page)).waitFor();
  }

  await button(page, 'Replay').click();
  await button(page, 'Ask the coach').click();
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText(`makes ${followed.length} of these ${followed.length} moves`);
  await expect(coach.getByRole('img', { name: /^Chance of winning/ })).toBeVisible();
  const replay = page.getByRole('region', { name: 'Replay' });
  while (!(await replay.getByText('to win').isVisible())) await button(page, 'Next step').click();
  await expect(replay.locator('b').first()).toHaveText(followed[0]);
  await expectAccessible(page);
});
