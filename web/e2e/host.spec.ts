import { expect, type Page } from '@playwright/test';
import { button, chat, expectAccessible, gameCard, open, tab, test } from './helpers';

async function invitation(host: Page, who: string) {
  await button(host.getByRole('group', { name: 'Open invitations' }), who).click();
  const link = await host.getByLabel('Personal invitation').inputValue();
  await button(host, 'Close').click();
  return link;
}

test('a host runs a season from a pasted cast, through a substitution, a correction and its reversal', async ({
  visitor,
}) => {
  const host = await visitor();
  await button(gameCard(host, 'Your Own Season'), 'Invite').click();
  await host.getByLabel('I am the host').check();
  await host.getByLabel('Your name').fill('Kim');
  await button(host, 'Open a room').click();
  await host.getByLabel('Names, one on each line').fill('1. Annabel = Fox\n2. Bo');
  await button(host, 'Add to the cast').click();
  await expect(button(host, 'Remove Bo')).toBeVisible();
  const buffer = Buffer.from('\ufeffE-mail;Name\r\ncy@example.org;Cy\r\n;\r\n');
  await host.getByLabel('Or a CSV file').setInputFiles({ name: 'cast.csv', mimeType: 'text/csv', buffer });
  await expect(button(host, 'Remove Cy')).toBeVisible();
  await expectAccessible(host);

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
  await button(substitute, "Let's play").click();

  const standing = substitute.getByRole('group', { name: 'Still in' });
  await seat('Bo');
  await host.getByLabel('Garnets to add').fill('3');
  await host.getByLabel('The reason').fill('a <b>miscount</b>');
  await expectAccessible(host);
  await button(host, 'Correct the garnets').click();
  await expect(standing.getByText('7 garnets')).toHaveCount(1);
  await open('Chat', fox);
  await expect(chat(fox)).toContainText('Kim gives Bo 3 garnets: a <b>miscount</b>');
  await button(host, 'Reverse').click();
  await expect(standing.getByText('4 garnets')).toHaveCount(3);

  await button(host, 'Room').click();
  await button(host, 'Delete this room').click();
  await button(host, 'Yes, delete it').click();
  await expect(fox.getByText('A host has deleted this room.')).toBeVisible();
});
