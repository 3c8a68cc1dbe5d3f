import { expect } from '@playwright/test';
import { isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Buys the best deck, turns its signs upside down, and opens only those that the backs say are numbers. */
export const move: Mover = async (board) => {
  if (await tryClick(board, 'Buy this deck')) return;
  if (await tryClick(board, /^Buy 3/)) return;
  if (await isOpenFloor(board)) return sayDone(board);
  if (await tryClick(board, 'Tap turns round')) {
    const upright = board.getByRole('group', { name: 'Your deck' }).getByRole('button', { name: /[+−×÷]$/ });
    for (let left = await upright.count(); left > 0; left--) await upright.first().click();
    return board.getByRole('button', { name: 'Hand it to the dealer' }).click();
  }
  const top = board.locator('.top').getByRole('img');
  const isSign = (await top.getAttribute('aria-label'))?.endsWith('down');
  await expect(board.getByRole('img', { name: /[+−×÷]$/ })).toHaveCount(0);
  await board.getByRole('button', { name: isSign ? 'Pass' : 'Open', exact: true }).click();
};
