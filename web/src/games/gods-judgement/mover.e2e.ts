import { counter, isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/movers';

const countVisit = counter();

/** Rents a die, swaps two faces, and throws its first dice for their lowest totals. */
export const move: Mover = async (board) => {
  const pickFrom = (name: string) =>
    board.getByRole('group', { name }).getByRole('button', { pressed: false }).first().click();
  const dialog = board.getByRole('dialog');
  if (await dialog.isVisible()) return dialog.getByRole('button', { name: 'Close' }).click();
  if (await isOpenFloor(board)) {
    if (await tryClick(board, 'Rent a die'))
      return dialog.getByRole('button', { name: 'Rent a die' }).click();
    if (countVisit(board) % 2) return sayDone(board);
    await board.getByRole('button', { name: 'Look closely' }).click();
    for (const die of (await dialog.getByRole('group').all()).slice(0, 2))
      await die.getByRole('button').last().click();
    return;
  }
  if (await board.getByRole('button', { name: 'Tap two dice' }).isVisible()) return pickFrom('Your dice');
  if (await board.getByRole('button', { name: 'Tap two totals' }).isVisible()) return pickFrom('Totals');
  await board.locator('[data-confirm]').click();
};
