import { sayDone, type Mover } from '../../../e2e/movers';

/** Buys a ticket to Abundance in each round. */
export const move: Mover = async (board) => {
  if (await board.getByText('You hold').isVisible()) return sayDone(board);
  await board.getByRole('button', { name: /^abundance/ }).click();
  await board.getByRole('button', { name: /^Buy 1 ticket/ }).click();
};
