import { isOpenFloor, pickAndConfirm, sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Stakes all that it may on the first symbol that is free. */
export const move: Mover = async (board) => {
  if (await isOpenFloor(board)) return sayDone(board);
  if (await tryClick(board, 'No wager')) return;
  if (await board.locator('[data-confirm]').isVisible()) return pickAndConfirm(board);
  const chips = board.getByRole('textbox', { name: 'Chips' });
  if (await chips.isVisible()) await chips.fill('99999999');
  if (!(await tryClick(board, /^\d+ on/))) await board.getByRole('button', { name: /^(Done|None)$/ }).click();
};
