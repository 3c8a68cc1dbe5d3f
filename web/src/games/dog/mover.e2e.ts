import { tryClick, type Mover } from '../../../e2e/movers';

/** It asks for letters, and answers once the worksheet has filled itself in. */
export const move: Mover = async (board) => {
  if (!(await tryClick(board, /^Answer$/))) await board.getByRole('button', { name: 'Next letter' }).click();
};
