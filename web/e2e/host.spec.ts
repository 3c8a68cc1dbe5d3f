import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { garnet } from './binary';
import { test } from './fixtures';
import { board, button, chat, gameCard, goTo, open, result, tab } from './locators';
import { playMoves } from './play';
import { hostRoom, takeSeat } from './rooms';

async function invitation(host: Page, who: string) {
  await button(host.getByRole('group', { name: 'Open invitations' }), who).click();
  const link = await host.getByLabel('Personal invitation').inputValue();
  await button(host, 'Close').click();
  return link;
}

async function addToCast(host: Page, names: string) {
  await host.getByLabel('Names, one on each line').fill(names);
  await button(host, 'Add to the cast').click();
}

/** A season for three: a game of the host's own, and then a duel. It goes through a saved file. */
async function build(host: Page) {
  await gameCard(host, 'Build a Season').getByRole('link', { name: 'Build' }).click();
  await button(host, 'Start from').click();
  await button(host, 'Season 1').click();
  const episode = (number: number) => host.getByRole('region', { name: `Episode ${number}`, exact: true });
  await button(episode(11), 'Earlier').click();
  await expect(episode(10)).toContainText(
    'This game needs 10 eliminated players as helpers, and there are 9.',
  );
  await expect(button(host, 'Play it')).toBeDisabled();
  await expectAccessible(host);

  await host.getByLabel(/^Players/).selectOption('3');
  await host.getByLabel('Name', { exact: true }).fill("Kim's Cup");
  await host.getByLabel('Garnets each').fill('4');
  await episode(1).getByLabel('Main Match').selectOption('A new game of my own');
  await episode(1).getByLabel('Death match').selectOption('black-and-white s2e9');
  await episode(1).getByText('Options', { exact: true }).click();
  await host.getByLabel(/^Tiles/).fill('3');
  await host.getByLabel("The game's name").fill('Lowest Number');
  await host
    .getByLabel('Its rules')
    .fill('Name a number.\nThe **lowest** that <i>nobody</i> else names wins.');
  await expect(button(host, 'Play it')).toBeEnabled();
  await expectAccessible(host);
  const file = await downloaded(host, button(host, 'Save the file'));
  expect(garnet('check', file)).toContain("Kim's Cup: 3 players");
  expect(await readFile(file, 'utf8')).toContain('tiles = 3');
  await host.getByLabel('Name', { exact: true }).fill('A slip');
  await host.reload();
  await expect(host.getByLabel('Name', { exact: true })).toHaveValue('A slip');
  await button(host, 'Start from').click();
  await host.getByLabel('A saved file').setInputFiles(file);
  await expect(host.getByLabel('Name', { exact: true })).toHaveValue("Kim's Cup");
}

async function downloaded(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return download.path();
}

async function rule(host: Page, verb: string, fields: Record<string, string> = {}) {
  const moves = host.getByRole('region', { name: 'Your moves as the host' });
  await button(moves.getByRole('group'), verb).click();
  for (const [slot, value] of Object.entries(fields)) {
    await (slot === 'seat' ? moves.getByLabel(slot).selectOption(value) : moves.getByLabel(slot).fill(value));
  }
  await button(moves.locator('form'), /./).click();
}

test('a host builds and runs a season: a cast, a substitute, corrections, an invented game, export and import', async ({
  visitor,
  elsewhere,
}) => {
  const host = await visitor();
  await build(host);
  await button(host, 'Play it').click();
  await host.getByLabel('Your name').fill('Kim');
  await button(host, 'Open a room').click();
  await host.getByRole('link', { name: 'Change the schedule' }).click();
  await host.getByLabel('Name', { exact: true }).fill('The Cup');
  await button(host, 'Back to the room').click();
  await expect(host.getByRole('heading', { name: 'The Cup', level: 1 })).toBeVisible();
  await addToCast(host, '1. Annabel = Fox\n2. Bo');
  await button(host, 'Seat 2 people').click();
  await expect(button(host, 'Remove Bo')).toBeVisible();
  const buffer = Buffer.from('\ufeffE-mail;Name\r\ncy@example.org;Cy\r\n;\r\n');
  await host.getByLabel('Or a CSV file').setInputFiles({ name: 'cast.csv', mimeType: 'text/csv', buffer });
  await button(host, 'Seat 1 person').click();
  await expect(button(host, 'Remove Cy')).toBeVisible();
  await expectAccessible(host);

  // A game of the host's own cannot start while its only host has a seat.
  await button(host.getByRole('group', { name: 'Open invitations' }), 'Cy').click();
  await host.getByRole('link', { name: 'Take this seat myself' }).click();
  await button(host, 'Take my place').click();
  await expect(button(host, /^Start$/)).toBeDisabled();
  await button(host, 'Give up my seat').click();
  await addToCast(host, 'Cy');
  await button(host, 'Seat 1 person').click();

  const accept = async (link: string) => {
    const page = await visitor(link);
    await button(page, 'Take my place').click();
    return page;
  };
  const link = await invitation(host, 'Annabel, as Fox');
  const [fox, bo] = [await accept(link), await accept(await invitation(host, 'Bo'))];
  await expect((await accept(link)).getByText('has been used')).toBeVisible();
  await button(host, /^Start$/).click();
  for (const page of [fox, bo]) await button(page, "Let's play").click();

  await tab(host, 'Host').click();
  await expect(host.getByText('Cy (away) to read the rules')).toBeVisible();
  await button(host, 'Pause').click();
  await expect(fox.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expectAccessible(host);
  const seat = (name: string) =>
    button(host.getByRole('group', { name: 'Seats' }), new RegExp(`^${name}`)).click();
  await button(host, 'Seats').click();
  await seat('Cy');
  for (let asked = 0; asked < 2; asked++) await button(host, 'Hand to a bot').click();
  await seat('Bo');
  for (let asked = 0; asked < 2; asked++) await button(host, 'Hand to another person').click();
  await expect(bo.getByText('You are now watching')).toBeVisible();
  const substitute = await accept(await invitation(host, 'Bo'));

  const standing = substitute.getByRole('group', { name: 'Still in' });
  await seat('Bo');
  await host.getByLabel('Garnets to add').fill('3');
  await host.getByLabel('The reason').fill('a <b>miscount</b>');
  await expectAccessible(host);
  await button(host, 'Correct the garnets').click();
  await expect(standing.getByText('7 garnets')).toHaveCount(1);
  await goTo(fox, 'Hall');
  await expect(chat(fox)).toContainText('Kim gives Bo 3 garnets: a <b>miscount</b>');
  await open('Talk', fox);
  await button(host, 'Reverse').click();
  await expect(standing.getByText('4 garnets')).toHaveCount(3);

  await button(host, 'Now').click();
  await button(host, 'Resume').click();
  await expect(board(fox)).toContainText('The lowest that <i>nobody</i> else names wins.');
  for (const page of [fox, substitute]) await button(page, 'Go on').click();
  await rule(host, 'note', { seat: 'Fox', words: 'You alone may name 0.' });
  await expect(board(fox)).toContainText('You alone may name 0.');
  await rule(host, 'draw', { count: '2', items: 'red, green, blue' });
  await expect(board(substitute)).toContainText('Checked: the draw was fair');
  await rule(host, 'ask', { minutes: '5', words: 'Your number?' });
  await fox.getByLabel('Your answer').fill('seventeen');
  await button(fox, /^Seal$/).click();
  await expect(board(fox)).toContainText('Sealed: seventeen');
  await expectAccessible(fox);
  await expectAccessible(host);
  for (const page of [substitute, host]) await expect(board(page)).not.toContainText(/seventeen|You alone/);

  await button(host, 'Room').click();
  await button(host, 'Export').click();
  const exported = await downloaded(host, button(host, 'Save the file'));
  await button(host, 'Delete').click();
  await button(host, 'Yes, delete it').click();
  await expect(fox.getByText('This room has been deleted')).toBeVisible();

  await host.goto(elsewhere.url);
  await host.getByLabel('Import a room').setInputFiles(exported);
  await tab(host, 'Host').click();
  await expect(host.getByText(/Fox.* need an invitation from the Seats page/)).toBeVisible();
  await button(host, 'Seats').click();
  const [fox2, bo2] = [
    await accept(await invitation(host, 'Annabel, as Fox')),
    await accept(await invitation(host, 'Bo')),
  ];
  await button(host, 'Now').click();
  await button(host, 'Resume').click();
  await expect(board(fox2)).toContainText('Sealed: seventeen');
  await button(bo2, 'No answer').click();
  await rule(host, 'unseal');
  await expect(board(bo2)).toContainText('seventeen');

  await button(host, 'Enter the result').click();
  for (const choice of ['Fox: Won', 'Bo: Last', 'End the match']) await button(host, choice).click();
  await expect(result(fox2)).toContainText('You win');
  await button(host, 'Correct the result').click();
  for (const choice of ['Bo: Won', 'Fox: Last']) await button(host, choice).click();
  await host.getByLabel('The reason').fill('17 is not low');
  await expectAccessible(host);
  await button(host, 'Correct it').click();
  await expect(result(fox2)).toContainText('Bo wins');
  await button(host, 'Reverse').click();
  await expect(result(fox2)).toContainText('You win');
  for (const page of [fox2, bo2]) await button(page, 'Go on').click();
  await expect(board(fox2).getByRole('group', { name: 'Predict the winner' })).toContainText(/Bo.*Cy/s);

  await button(host, 'Room').click();
  const ledger = await readFile(await downloaded(host, host.getByText('Ledger (CSV)')), 'utf8');
  expect(ledger).toContain("1,Lowest Number,(bank),Bo,3,by the host's ruling");
  await expectAccessible(host);
});

test('the stage shows the code, explains the game, and keeps the secrets unless a host asks', async ({
  visitor,
}) => {
  const host = await visitor();
  const link = await hostRoom(host, 'Wishing Well');
  const [stage] = await Promise.all([
    host.context().waitForEvent('page'),
    host.getByText('Show it on a television').click(),
  ]);
  const heard: string[] = [];
  const television = await visitor(`${link}/stage`, (page) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => heard.push(String(payload))),
    ),
  );
  for (const page of [stage, television]) await page.setViewportSize({ width: 1280, height: 720 });
  await expect(television.getByRole('region', { name: 'Join' })).toContainText(link.slice(-6));
  await expect(television.getByText('An example')).toBeVisible();
  await expectAccessible(television);

  const [ann, bo] = [await visitor(link), await visitor(link)];
  await takeSeat(ann, 'Ann');
  await takeSeat(bo, 'Bo');
  await button(host, /^Start$/).click();
  for (const page of [ann, bo]) await button(page, "Let's play").click();
  await button(television, 'Sound').click();
  await playMoves(ann, 1);
  await expect(television.getByRole('heading', { name: 'Waiting for Bo' })).toBeVisible();
  await expect(television.getByRole('timer')).toBeVisible();
  await expectAccessible(television);

  await button(stage, 'Audience view').click();
  await button(stage, 'Show them').click();
  await expect(stage.getByRole('log', { name: 'Feed' })).toContainText('Ann seals');
  await expectAccessible(stage);
  await expect(television.getByText('Kim can now see the secrets.')).toBeVisible();
  await expect(button(television, 'Audience view')).toBeHidden();
  expect(heard.join()).toContain('Kim can now see the secrets.');
  expect(heard.join()).not.toMatch(/Ann (seals|has sealed)/);
});

test('a host checks a cast before it is seated, and chooses its columns and headings', async ({
  visitor,
}) => {
  const host = await visitor();
  await hostRoom(host, 'Election');
  const toSeat = host.getByRole('list', { name: 'To be seated' }).getByRole('listitem');
  const seated = button(host, /^Remove /);

  await addToCast(host, 'Friday night\nAnn');
  await expect(toSeat).toHaveText(['Friday night', 'Ann']);
  await button(host, 'Close').click();
  await expect(seated).toHaveCount(0);
  await button(host, 'Add to the cast').click();
  await host.getByLabel('Line 1 is a person').uncheck();
  await button(host, 'Seat 1 person').click();
  await expect(seated).toHaveCount(1);

  await addToCast(host, 'Team name,Captain,Known as\nOwls,Robert,Fox\nOwls,<b>Cy</b>,');
  await expect(button(host, 'Seat these people')).toBeDisabled();
  await host.getByLabel('Column of names').selectOption('Team name');
  await expect(host.getByText('Line 3: The name "Owls" is taken.')).toBeVisible();
  await expect(button(host, 'Seat 2 people')).toBeDisabled();
  await host.getByLabel('Column of names').selectOption('Captain');
  await host.getByLabel('Column of aliases').selectOption('Known as');
  await expect(toSeat).toHaveText(['Robert, as Fox', '<b>Cy</b>']);
  await expectAccessible(host);
  await button(host, 'Seat 2 people').click();
  await expect(button(host, 'Remove Fox')).toBeVisible();
  await expect(seated).toHaveCount(3);
});
