import { tryClick, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) => {
  if (!(await tryClick(board, 'Got it'))) await board.getByRole('button', { name: 'lion' }).click();
};
