import { counter, sayDone, tryClick, type Mover } from '../../../e2e/movers';

const countChance = counter();

/** Opens with an offer of its own. After that it answers every offer with its last cards. */
export const move: Mover = async (board) => {
  const spare = board
    .getByRole('group', { name: 'Your cards' })
    .getByRole('button', { pressed: false })
    .last();
  if (await tryClick(board, /^Give |^Offer \d/)) return;
  if (await board.getByRole('button', { name: /^Pick / }).isVisible()) return spare.click();
  if (countChance(board) === 0)
    return board.getByRole('group', { name: 'Players' }).getByRole('button').first().click();
  await sayDone(board);
};
