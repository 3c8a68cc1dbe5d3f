// An episode as it is staged, on a phone and on a television. The host enters each result, so that the plot is fixed.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { test, type Visitor } from './fixtures';
import { expectLegible, TELEVISION } from './legibility';
import { board, button, goTo, result } from './locators';
import { expectInReach, SMALL_PHONE } from './reach';
import { HostedRoom } from './rooms';

test.use({ viewport: SMALL_PHONE });

const region = (page: Page, name: string) => page.getByRole('region', { name });
const dealer = (page: Page) => page.getByRole('complementary', { name: 'The dealer' });
const decisions = (page: Page) => page.getByRole('list', { name: 'The ceremony' });

/** One episode of four players and no final. The people take the first seats, and bots the rest. */
function startSeason(visitor: Visitor, people: string[]) {
  const episodes = [{ main: { game: 'abundance-and-famine' }, death: { game: 'black-and-white' } }];
  const plan = JSON.stringify({ name: 'The Cup', seats: 4, garnets: 1, episodes });
  return HostedRoom.start(
    visitor,
    'custom',
    people,
    { options: { plan, retries: 'yes' } },
    4 - people.length,
  );
}

async function finishMainMatch(room: HostedRoom, winner: number, loser: number) {
  await room.endPhase();
  await room.enterResult({ winners: [winner], losers: [loser] });
}

async function watch(visitor: Visitor, room: HostedRoom) {
  const stage = await visitor('about:blank');
  await stage.setViewportSize(TELEVISION);
  await stage.goto(`${room.link}/stage`);
  return stage;
}

test.describe('at the usual pace', () => {
  test.use({ pace: 100 });

  test('an episode between people is told from its introductions to its story', async ({ visitor }) => {
    const room = await startSeason(visitor, ['Ann', 'Bo', 'Cy', 'Di']);
    const [ann, bo, cy] = [await room.visit('Ann'), await room.visit('Bo'), await room.visit('Cy')];
    const stage = await watch(visitor, room);
    await expect(region(stage, 'Introductions')).toContainText('of 4');
    await expectLegible(stage);
    await expect(region(ann, 'Introductions')).toContainText('Bo');
    await button(ann, 'Next').click();
    await expect(region(ann, 'Introductions')).toContainText('Cy');
    await button(ann, 'Skip all').click();
    await expect(dealer(ann)).toContainText('4 of you have come');

    await room.move('Ann', 'talk Bo: ally');
    await room.move('Bo', 'talk Ann: join');
    await room.move('Ann', 'promise Cy: not pick Cy');
    await finishMainMatch(room, 3, 0);
    await expect(dealer(stage)).toContainText('last chance to bargain');
    await room.endPhase();
    await room.move('Di', 'spare Cy');
    await expect(region(stage, 'The ceremony')).toContainText(/Di gives the spare immunity to…\s+\?\s*Cy/);

    // Only Bo is left to pick, so that is no betrayal.
    await expect(decisions(cy)).toContainText('Di gives the spare immunity to you');
    await expect(decisions(stage)).toContainText('Ann will play the death match, for coming last.');
    await room.move('Di', 'aloud: spared Cy because liked');
    await expect(decisions(cy)).toContainText('I like you.');
    await expect(decisions(stage)).toContainText('I like Cy.');
    await expectLegible(stage);
    await expectInReach(cy);
    await expectAccessible(cy);
    await button(board(cy), /^Ann/).click();
    await expect(board(cy)).toContainText('You predict Ann');

    await room.endPhase();
    await room.enterResult({ winners: [0], losers: [1] });
    await expect(button(bo, 'Try the episode again')).toBeHidden();
    await bo.getByLabel('Your last words').fill('Avenge me, <b>Cy</b>');
    await button(bo, 'Say it').click();
    for (const page of [cy, stage]) {
      await expect(region(page, 'Last words')).toContainText('Avenge me, <b>Cy</b>');
      await expect(region(page, 'How it came to this')).toContainText(/The spare.*I like/s);
    }
    await expectLegible(stage);
    await expectAccessible(cy);

    await room.endPhase();
    await result(cy).getByRole('link', { name: 'The story' }).click();
    await expect(cy.getByRole('heading', { name: 'The Cup: the story' })).toBeVisible();
    await expect(cy.getByRole('article')).toContainText(
      /Di won .+ Ann \(came last\) beat Bo.+Bo left the season/s,
    );
    await expectAccessible(cy);
  });
});

test('a chooser says why, and the ally whom they picked is told of the betrayal until they answer it', async ({
  visitor,
}) => {
  const room = await HostedRoom.startOwnGame(visitor, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  const [ann, bo] = [await room.visit('Ann'), await room.visit('Bo')];
  await room.move('Ann', 'talk Bo: ally');
  await room.move('Bo', 'talk Ann: join');
  await finishMainMatch(room, 3, 0);
  await room.endPhase();
  await room.move('Di', 'spare Cy');
  await room.move('Ann', 'pick Bo');
  await button(ann, 'Tell them why').click();
  await button(ann, /I think that I can beat Bo/).click();
  await expect(decisions(ann)).toContainText('I think that I can beat Bo.');

  await goTo(ann, 'Bo');
  await expect(ann.getByRole('list', { name: 'Promises' })).toContainText('You betrayed');

  await bo.reload();
  await expect(region(bo, 'Betrayed')).toContainText('I think that I can beat you.');
  await button(bo, 'Not now').click();
  await bo.reload();
  await expect(decisions(bo)).toBeVisible();
  await expect(region(bo, 'Betrayed')).toBeHidden();
});

test('a player alone retries the episode that they went out in, and the record shows it', async ({
  visitor,
}) => {
  const room = await startSeason(visitor, ['Ann']);
  const ann = await room.visit('Ann');
  await finishMainMatch(room, 1, 0);
  await room.endPhase();
  // The winner's spare leaves one player to face.
  await expect(dealer(ann)).toContainText('The death match is');
  await room.endPhase();
  const { console } = await room.view();
  const rival = console?.result?.competitors.find((seat) => seat !== 0) ?? -1;
  await room.enterResult({ winners: [rival], losers: [0] });
  await expect(button(ann, 'Try the episode again')).toBeInViewport();
  await button(ann, 'Try the episode again').click();
  await button(ann.getByRole('dialog'), 'Try the episode again').click();
  await expect(dealer(ann)).toContainText('4 of you have come');
  await button(ann, /The season/).click();
  await expect(region(ann, "The season's record")).toContainText('* retried');
});

test('a player who is named for the death match has their token in reach', async ({ visitor }) => {
  const episodes = [{ main: { game: 'abundance-and-famine' }, death: { game: 'black-and-white' } }];
  const plan = JSON.stringify({ name: 'The Cup', seats: 6, garnets: 1, 'token-until': 1, episodes });
  const people = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  const room = await HostedRoom.start(visitor, 'custom', people, { options: { plan, 'real-token': 'yes' } });
  const ann = await room.visit('Ann');
  await room.rule('found by Ann');
  await finishMainMatch(room, 3, 0);
  await room.endPhase();
  await room.move('Di', 'spare Cy');
  await room.move('Ann', 'pick Bo');
  await expect(button(ann, 'Play your token')).toBeInViewport({ ratio: 1 });
  await expectInReach(ann);
});
