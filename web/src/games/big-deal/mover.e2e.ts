import { isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Takes any price that is named, names its own when asked, and folds when nobody has one. */
export const move: Mover = async (board) => {
  if (await tryClick(board, /^Tell /)) return;
  if (await isOpenFloor(board)) return sayDone(board);
  for (const name of [/^Accept/, /^[a-z]+ for \d/, /^Ask \d/, /^Fold/])
    if (await tryClick(board, name)) return;
};
