import { pickAndConfirm, tryClick, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) => {
  if (await tryClick(board, 'Obey')) return;
  if (await board.getByRole('button', { name: 'Tap players' }).isVisible())
    return board.locator('[data-pick][aria-pressed=false]:enabled').first().click();
  await pickAndConfirm(board);
};
