import { isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Passes for as long as it can pay. */
export const move: Mover = async (board) => {
  if (await isOpenFloor(board)) return sayDone(board);
  if (!(await tryClick(board, /^Pass/))) await board.getByRole('button', { name: /^Take/ }).click();
};
