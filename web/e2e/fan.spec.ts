import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { board, button, gameCard, result } from './locators';
import { invite, start, takeSeat } from './rooms';

async function choose(page: Page, piece: RegExp, confirm: RegExp) {
  await button(board(page), piece).click();
  await button(board(page), confirm).click();
}

test('two friends play a series: they agree on one game, and ban their way to the next', async ({
  visitor,
}) => {
  const ann = await visitor();
  const bo = await visitor(await invite(ann, 'Grudge Match', 'Ann'));
  await takeSeat(bo, 'Bo');
  await ann.getByLabel('Variant').selectOption('fan');
  await expect(bo.getByLabel('Variant')).toHaveValue('fan');
  await start(ann, bo);
  await choose(ann, /^9,001 is Prime/, /^Propose/);
  await expectAccessible(bo);
  await button(bo, 'Agree to 9,001 is Prime').click();
  for (const page of [ann, bo]) await button(page, 'Go on').click();

  for (const composite of ['4', '6']) {
    await board(ann).getByRole('textbox').fill(composite);
    await button(ann, `Make ${composite}`).click();
    await expect(
      board(ann)
        .getByRole('textbox', { name: 'The amount to add' })
        .and(ann.locator(':not(:placeholder-shown)')),
    ).toHaveCount(0);
  }
  await expect(result(bo)).toContainText('You win');
  for (const page of [ann, bo]) await button(page, 'Go on').click();

  await expect(button(board(ann), /^9,001 is Prime/)).toContainText('Once more');
  for (const page of [ann, bo]) await button(page, /^Pass$/).click();
  const bans = [/^Anagrams/, /^1 Survives/, /^DOG/, /^Animal Map/, /^Indian Spades/, /^Pass Code/];
  for (const [turn, game] of bans.entries()) await choose([ann, bo][turn % 2], game, /^Ban/);
  await expect(board(bo).getByRole('heading')).toHaveText(/Wishing Well|Treasure Map/);

  await button(ann, 'Menu').click();
  await button(ann, /^(Resign|Quit)/).click();
  await button(ann.getByRole('dialog'), /^Yes/).click();
  await expect(bo.getByRole('list', { name: "The series' record" })).toHaveText('1. 9,001 is PrimeBo');
  await expect(result(bo)).toContainText('You win');
  await expect(result(bo).getByRole('list', { name: 'Podium' })).toContainText(/1 win\s.*0 wins/s);
  await expect(result(bo)).toContainText('Ann quit before the end.');
  await expectAccessible(bo);
});

test("Anagrams is judged by a host's own list, saved by a Windows editor", async ({ visitor }) => {
  const ann = await visitor();
  const bo = await visitor(await invite(ann, 'Anagrams', 'Ann'));
  await takeSeat(bo, 'Bo');
  const letters = [...'BCDFGHJKLMPQ'];
  const filler = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => `Z${a}${b}${c}`)));
  const buffer = Buffer.from(['\ufeffNAARE', 'RANE', 'ELEPHANT', ...filler].join('\r\n'), 'utf16le');
  await ann.getByText('Options', { exact: true }).click();
  await ann
    .getByLabel('Choose a word list')
    .setInputFiles({ name: 'words.txt', mimeType: 'text/plain', buffer });
  await expect(ann.getByText('Using your list (1730 words)')).toBeVisible();
  await expect(bo.getByText('words: (1730 words)')).toBeVisible();
  await start(ann, bo);
  await choose(ann, /Neon$/, /^Seal Neon/);
  await choose(bo, /Argon$/, /^Seal Argon/);
  await expect(bo.getByLabel('Your word')).toBeFocused();
  await expectAccessible(bo);
  await bo.keyboard.type('naare\n');
  await expect(ann.getByRole('list', { name: 'Earlier rounds' })).toContainText(
    'Bo said NAARE. Bo scores. Missed: rane',
  );
});

test('a guess on the DOG worksheet fills in everywhere, and is there after a reload and in a new tab', async ({
  visitor,
}) => {
  const page = await visitor();
  await button(gameCard(page, 'DOG'), 'Play a bot').click();
  await button(page, "Let's play").click();
  const cells = page.getByRole('group', { name: 'Worksheet' }).getByRole('button');
  await expect(cells.first()).toBeVisible();
  const noises = (await cells.allTextContents()).map((text) => text.trim());
  const noise = noises.find((each, at) => noises.indexOf(each) < at);
  await button(page, `${noise}: blank`).first().click();
  await page.keyboard.press('q');
  await page.reload();
  await expect(button(page, `${noise}: Q`)).toHaveCount(noises.filter((each) => each === noise).length);

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await button(tab, `${noise}: Q`).first().click();
  await tab.keyboard.press('x');
  await expect(button(page, `${noise}: X`).first()).toBeVisible();
  await tab.close();

  // Someone who types a sentence straight through types the letters that have filled themselves in too.
  await page.evaluate(() => localStorage.removeItem('garnet.jotter'));
  await page.reload();
  const sentence = noises.map((each) => String.fromCharCode(65 + [...new Set(noises)].indexOf(each)));
  await cells.first().click();
  await page.keyboard.type(sentence.join(''));
  await expect(cells.locator('b')).toHaveText(sentence);
});
