import { tryClick, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) => {
  await tryClick(board, 'One more');
  await board.getByRole('button', { name: /^Put in/ }).click();
};
