import { pickAndConfirm, tryClick, type Mover } from '../../../e2e/helpers';

export const move: Mover = async (board) => {
  if (await tryClick(board, 'Obey')) return;
  while (await board.getByRole('button', { name: 'Tap players' }).isVisible())
    await board.locator('[data-pick][aria-pressed=false]:enabled').first().click();
  await pickAndConfirm(board);
};
