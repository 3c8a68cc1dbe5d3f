import { expect, type Page } from '@playwright/test';
import { test } from './fixtures';
import { button, gameCard } from './locators';
import { invite } from './rooms';

async function startFromSeason1(host: Page) {
  await gameCard(host, 'Build a Season').getByRole('link', { name: 'Build' }).click();
  await button(host, 'Start from').click();
  await button(host, 'Season 1').click();
  await expect(host.getByLabel(/^Players/)).toHaveValue('13');
}

/** The value of every choice in the builder. */
const choices = (host: Page) =>
  host.locator('select').evaluateAll((all: HTMLSelectElement[]) => all.map(({ value }) => value));

test('a smaller cast or a shorter final, and back, leaves the schedule as it was', async ({ visitor }) => {
  const host = await visitor();
  await startFromSeason1(host);
  await host.getByLabel('Hidden immunity token').selectOption('9');
  const before = await choices(host);

  await host.getByLabel(/^Players/).selectOption('4');
  await expect(host.getByText('Set aside: 9 episodes')).toBeVisible();
  await host.reload();
  await button(host, 'Add a player').click();
  await host.getByLabel(/^Players/).selectOption('16');
  await host.getByLabel(/^Players/).selectOption('13');
  const final = host.getByRole('region', { name: 'The final' }).getByLabel(/^Games/);
  for (const games of ['1', '0', '3']) await final.selectOption(games);
  expect(await choices(host)).toEqual(before);
});

test("changing the schedule keeps the lobby's clock and house rules", async ({ visitor }) => {
  const host = await visitor();
  await startFromSeason1(host);
  await host.getByLabel('Hidden immunity token').selectOption('3');
  await button(host, 'Play it').click();
  await host.getByLabel('Your name').fill('Kim');
  await button(host, 'Open a room').click();
  const friend = await visitor(await host.getByLabel('Invitation link').inputValue());
  await host.getByLabel(/^Clock/).selectOption('daily');
  await host.getByLabel('In the time zone').selectOption('Asia/Seoul');
  await expect(friend.getByLabel('In the time zone')).toHaveValue('Asia/Seoul');
  await host.getByLabel(/^Destroy garnets/).selectOption('true');
  await host.getByLabel(/^Hiding place/).fill('safe in library');
  await host.getByLabel(/^Hiding place/).blur();
  await expect(host.getByLabel(/^Hiding place/)).toHaveValue('(fixed)');

  const schedule = host.getByRole('link', { name: 'Change the schedule' });
  const destroysGarnets = host.getByLabel("loser's garnets leave the game");
  await schedule.click();
  await expect(button(host, 'Back to the room')).toBeVisible();
  await expect(host.getByLabel(/^Clock/)).toHaveValue('daily');
  await expect(destroysGarnets).toBeChecked();
  await host.getByLabel('Name', { exact: true }).fill('The Cup');
  await button(host, 'Back to the room').click();
  await expect(host.getByRole('heading', { name: 'The Cup', level: 1 })).toBeVisible();
  await expect(host.getByLabel(/^Clock/)).toHaveValue('daily');
  await expect(host.getByLabel('In the time zone')).toHaveValue('Asia/Seoul');
  await expect(host.getByLabel(/^Destroy garnets/)).toHaveValue('true');
  await expect(host.getByLabel(/^Hiding place/)).toHaveValue('(fixed)');

  // What is changed in the builder wins, and the hiding place goes with the token.
  await schedule.click();
  await host.getByLabel('Hidden immunity token').selectOption('0');
  await destroysGarnets.uncheck();
  await button(host, 'Back to the room').click();
  await expect(host.getByLabel(/^Destroy garnets/)).toHaveValue('false');
  await expect(host.getByLabel(/^Hiding place/)).toBeHidden();
});

test('a later start keeps the house rules', async ({ visitor }) => {
  const owner = await visitor();
  const friend = await visitor(await invite(owner, 'Season 1', 'Ann'));
  await owner.getByLabel(/^Destroy garnets/).selectOption('true');
  await owner.getByLabel(/^Variant/).selectOption({ index: 1 });
  await expect(friend.getByLabel(/^Variant/)).not.toHaveValue('e1');
  await expect(friend.getByText(/^Options:/)).toContainText('destroy');
});
