import { counter, sayDone, tryClick, type Mover } from '../../../e2e/movers';

const countAsking = counter();

/** Touches whoever asks, holds out a hand if nobody has, and takes its one cure. */
export const move: Mover = async (board) => {
  if ((await tryClick(board, 'Take a cure')) || (await tryClick(board, /^(Touch|Hold out a hand)$/))) return;
  if (await tryClick(board, 'Cure (1)')) return;
  const players = board.getByRole('group', { name: 'Players' });
  const isAlone =
    (await board.getByText('Touch nobody').isVisible()) && !(await players.getByText('asked').count());
  return isAlone
    ? players
        .getByRole('button', { disabled: false })
        .nth(countAsking(board) % 3)
        .click()
    : sayDone(board);
};
