import { pickAndConfirm, tryClick, type Mover } from '../../../e2e/movers';

/** Raises when it can, which keeps the match short. */
export const move: Mover = async (board) => {
  if (await tryClick(board, /^(Raise|All in)/)) return;
  if (!(await tryClick(board, /^(Call|Check)/))) await pickAndConfirm(board);
};
