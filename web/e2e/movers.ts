// What the games' movers are made of.
import type { Locator, Page } from '@playwright/test';
import { button } from './locators';

/**
 * Clicks towards a move, and stops once it has sent one. It is called again if it has sent none. Until the move is
 * sent, nothing but the mover's own clicks changes the board. A game can have its own, in its folder's `mover.e2e.ts`.
 */
export type Mover = (board: Locator) => Promise<void>;

/** Makes a function that counts its calls from 0. Each page has its own count, so no test depends on an earlier one. */
export function counter() {
  const counts = new WeakMap<Page, number>();
  return (board: Locator) => {
    const count = counts.get(board.page()) ?? 0;
    counts.set(board.page(), count + 1);
    return count;
  };
}

/** Clicks a button if it is there and enabled, and says whether it was. */
export async function tryClick(within: Locator, name: string | RegExp) {
  const target = within.getByRole('button', { name, disabled: false }).first();
  const isThere = await target.isVisible();
  if (isThere) await target.click();
  return isThere;
}

export const isOpenFloor = (board: Locator) =>
  board
    .page()
    .getByRole('heading', { name: /Open floor|Last call/ })
    .isVisible();

/** Presses "I'm done", and answers the question that follows where that is fatal. */
export const sayDone: Mover = async (board) => {
  await button(board.page(), /I'm done|Still done/).click();
  await tryClick(board.page().getByRole('dialog'), 'Finish anyway');
};

const countPick = counter();

/** Confirms a move if the board can, and otherwise picks one more of the pieces that can be picked. */
export const pickAndConfirm: Mover = async (board) => {
  const confirm = board.locator('[data-confirm]:enabled');
  if (await confirm.count()) return confirm.click();
  if (await isOpenFloor(board)) return sayDone(board);
  const pieces = board.locator('[data-pick][aria-pressed=false]:enabled');
  const choices = await pieces.count();
  if (choices) await pieces.nth(countPick(board) % choices).click();
};
