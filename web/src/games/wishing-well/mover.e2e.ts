import type { Mover } from '../../../e2e/helpers';

export const move: Mover = async (board) => {
  await board.getByRole('button', { name: 'One less' }).click();
  await board.getByRole('button', { name: /^Seal:/ }).click();
};
