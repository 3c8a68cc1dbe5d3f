import { counter, tryClick, type Mover } from '../../../e2e/movers';

const countTurn = counter();

/** Asks whether a place is one character, which is never a range, and now and then guesses. */
export const move: Mover = async (board) => {
  if (
    !(countTurn(board) % 4 === 3 && (await tryClick(board, /^Guess$/))) &&
    (await tryClick(board, /^Question$/))
  ) {
    await board.getByLabel('Test').selectOption('is');
    return board.getByRole('button', { name: /^Ask$/ }).click();
  }
  await board.getByRole('textbox').fill('g4r9');
  await board.getByRole('textbox').press('Enter');
};
