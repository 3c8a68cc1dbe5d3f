import { pickAndConfirm, tryClick, type Mover } from '../../../e2e/movers';

/** Trades while it can, and then shows its cards. */
export const move: Mover = async (board) => {
  if (await tryClick(board, 'Keep')) return;
  if (await board.getByRole('button', { name: 'Card and helper?' }).isVisible()) {
    for (const name of [/'s cards$/, 'Helpers'])
      await board.getByRole('group', { name }).locator('[aria-pressed=false]:enabled').first().click();
  } else if (await tryClick(board, /^(Stop for now|Stand)$/)) return;
  await pickAndConfirm(board);
};
