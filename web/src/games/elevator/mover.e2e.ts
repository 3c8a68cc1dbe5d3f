import { tryClick, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) => {
  if (await tryClick(board, /^One step$/)) return;
  await board.locator('[aria-label^="Choose room"]').first().click();
  await board.locator('[data-confirm]').click();
};
