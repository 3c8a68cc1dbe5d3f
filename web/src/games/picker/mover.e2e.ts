import { pickAndConfirm, tryClick, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) => {
  if (!(await tryClick(board, /^Agree to/))) await pickAndConfirm(board);
};
