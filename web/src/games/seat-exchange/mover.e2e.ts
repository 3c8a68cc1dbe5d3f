import { sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Tells everyone its number, and changes seats with whoever asks. */
export const move: Mover = async (board) => {
  if (!(await tryClick(board, /^Tell everyone|^Change seats/))) await sayDone(board);
};
