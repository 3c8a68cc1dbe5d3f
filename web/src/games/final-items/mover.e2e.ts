import { pickAndConfirm, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) =>
  (await board.locator('[data-confirm]').isVisible())
    ? pickAndConfirm(board)
    : board.locator('.actions button').first().click();
