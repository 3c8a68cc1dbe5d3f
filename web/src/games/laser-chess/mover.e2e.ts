import { tryClick, type Mover } from '../../../e2e/movers';

/** Walks its king about, which brings it into a beam before long. */
export const move: Mover = async (board) => {
  if (await tryClick(board, /and fire$/)) return;
  const targets = board.locator('button.target');
  if (!(await targets.count())) await board.getByRole('button', { name: /king/, disabled: false }).click();
  await targets.first().click();
  await board.getByRole('button', { name: /and fire$/ }).click();
};
