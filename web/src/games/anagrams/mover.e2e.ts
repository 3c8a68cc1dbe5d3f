import { pickAndConfirm, tryClick, type Mover } from '../../../e2e/movers';

/** It taps out the first four letters, which seldom make a word. */
export const move: Mover = async (board) => {
  const tiles = board.getByRole('group', { name: 'The letters' }).getByRole('button', { pressed: false });
  if (!(await tiles.count())) return pickAndConfirm(board);
  if (!(await tryClick(board, 'Say it'))) await tiles.first().click();
};
