import { counter, pickAndConfirm, tryClick, type Mover } from '../../../e2e/movers';

const countThrow = counter();

export const move: Mover = async (board) => {
  if (await board.locator('[data-confirm]').isVisible()) return pickAndConfirm(board);
  if (await tryClick(board, 'No wager')) return;
  if (await tryClick(board, countThrow(board) % 3 ? /^Blank/ : /^Marked/)) return;
  await board
    .getByRole('button', { name: /^Move to/ })
    .last()
    .click();
  await board.getByRole('button', { name: 'Make this move' }).click();
};
