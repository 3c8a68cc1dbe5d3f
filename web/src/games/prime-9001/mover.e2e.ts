import { counter, type Mover } from '../../../e2e/movers';

const countTurn = counter();

/** It opens with a prime, and then adds even numbers until two of them have been mistakes. */
export const move: Mover = async (board) => {
  const turn = countTurn(board);
  await board.getByRole('textbox').fill(turn ? String(30 * (turn + 1)) : '1009');
  await board.getByRole('button', { name: /^Make/ }).click();
};
