import { pickAndConfirm, isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Stands, hands out one lot of its own chips, and votes. */
export const move: Mover = async (board) => {
  const dialog = board.getByRole('dialog');
  if (await dialog.isVisible()) {
    return (await tryClick(dialog, 'Stand for election')) ? undefined : pickIn(dialog);
  }
  if (await tryClick(board, 'Stand for election')) return;
  const own = board.getByRole('button', { name: /You.* 20 +of their chips/, disabled: false });
  if ((await own.isVisible()) && (await isOpenFloor(board))) {
    if ((await own.getAttribute('aria-pressed')) === 'false') await own.click();
    await tryClick(board, 'Favour in the poll');
    return board.getByRole('button', { name: 'Hand out chips' }).click();
  }
  return (await board.locator('[data-confirm]').isVisible()) ? pickAndConfirm(board) : sayDone(board);
};

const pickIn: Mover = async (dialog) => {
  await dialog.locator('[data-pick][aria-pressed=false]').first().click();
  await dialog.getByRole('button', { name: /^Hand / }).click();
};
