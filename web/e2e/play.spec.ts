// The other tests rely on `play.ts` to fail when a board is broken, so these break one.
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { board } from './locators';
import { playMoves } from './play';
import { playBots } from './rooms';

test('play fails on a board whose clicks do nothing', async ({ visitor }) => {
  const page = await visitor();
  await playBots(page, 'Wishing Well');
  await board(page).evaluate((element) =>
    element.addEventListener('click', (event) => event.stopPropagation(), { capture: true }),
  );
  await expect(playMoves(page, 1)).rejects.toThrow('No click makes a move in wishing-well');
});

test('play fails on a board that sends a move which the server refuses', async ({ visitor }) => {
  const page = await visitor();
  await playBots(page, 'Wishing Well');
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (this: WebSocket, text: string) {
      send.call(this, text.replace(/"add \d+"/, '"add nothing"'));
    };
  });
  await expect(playMoves(page, 1)).rejects.toThrow('refused "add nothing"');
});
