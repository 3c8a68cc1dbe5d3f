import type { Mover } from '../../../e2e/helpers';

/** It opens with a prime, and then adds even numbers until two of them have been mistakes. */
let amounts = 0;

export const move: Mover = async (board) => {
  await board.getByRole('textbox').fill(amounts++ ? String(30 * amounts) : '1009');
  await board.getByRole('button', { name: /^Make/ }).click();
};
