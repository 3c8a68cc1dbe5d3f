import { pickAndConfirm, tryClick, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) => {
  if (!(await tryClick(board, /^(Cross|Somebody did)$/)) && !(await tryClick(board, /^Nobody crossed$/)))
    await pickAndConfirm(board);
};
