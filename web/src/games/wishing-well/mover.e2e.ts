import type { Mover } from '../../../e2e/helpers';

/** Each try has a new amount, since a wish cannot be repeated and equal wishes are denied. */
export const move: Mover = async (board) => {
  await board.getByRole('textbox', { name: 'Amount' }).fill(String(20 + (wishes++ % 23)));
  await board.getByRole('button', { name: /^Seal:/ }).click();
};
let wishes = 0;
