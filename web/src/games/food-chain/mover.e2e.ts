import { pickAndConfirm, type Mover } from '../../../e2e/movers';

/** Peeks and attacks whenever it can, before it says that it is done. */
export const move: Mover = async (board) => {
  if (await board.getByRole('button', { name: /^Tap a (player|role)/ }).isVisible())
    await board.locator('[data-pick]:enabled').first().click();
  await pickAndConfirm(board);
};
