import { counter, type Mover } from '../../../e2e/movers';

const countWish = counter();

/** Each try has a new amount, since a wish cannot be repeated and equal wishes are denied. */
export const move: Mover = async (board) => {
  await board.getByRole('textbox', { name: 'Amount' }).fill(String(20 + (countWish(board) % 23)));
  await board.getByRole('button', { name: /^Seal:/ }).click();
};
