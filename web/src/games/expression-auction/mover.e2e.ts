import { counter, sayDone, tryClick, type Mover } from '../../../e2e/movers';

const countChance = counter();

/** Bids its best cube on every fourth chance, and otherwise passes. */
export const move: Mover = async (board) => {
  if (await board.getByText('A break before').isVisible()) return sayDone(board);
  const cubes = board.getByRole('button', { name: /^Bid \d/, disabled: false });
  if (countChance(board) % 4 === 0 && (await cubes.count())) return cubes.last().click();
  await tryClick(board, 'Pass');
};
