import { counter, tryClick, type Mover } from '../../../e2e/movers';

const countTurn = counter();

/** Asks and guesses in turn, and always answers no, so that it slips. */
export const move: Mover = async (board) => {
  if (await tryClick(board, /^No$/)) return;
  if (await tryClick(board.getByRole('group', { name: 'Penalty' }), /\d/)) return;
  if (
    (await tryClick(board, countTurn(board) % 4 === 3 ? /^Guess$/ : /^Question$/)) &&
    (await tryClick(board, /^Ask$/))
  )
    return;
  await board.getByRole('textbox').fill('0472');
  await board.getByRole('textbox').press('Enter');
};
