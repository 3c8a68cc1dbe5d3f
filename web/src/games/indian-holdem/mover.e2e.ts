import { tryClick, type Mover } from '../../../e2e/movers';
import { move as bet } from '../indian-poker/mover.e2e';

export const move: Mover = async (board) => {
  if (!(await tryClick(board, 'Replace them'))) await bet(board);
};
