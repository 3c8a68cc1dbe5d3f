import { isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/helpers';

/** Rents a die, swaps two faces, and throws its first dice for their lowest totals. */
export const move: Mover = async (board) => {
  const pickFrom = (name: string) =>
    board.getByRole('group', { name }).getByRole('button', { pressed: false }).first().click();
  const dialog = board.getByRole('dialog');
  if (await dialog.isVisible()) return dialog.getByRole('button', { name: 'Close' }).click();
  if (await isOpenFloor(board)) {
    if (await tryClick(board, 'Rent a die'))
      return dialog.getByRole('button', { name: 'Rent a die' }).click();
    await board.getByRole('button', { name: 'Look closely' }).click();
    for (const die of (await dialog.getByRole('group').all()).slice(0, 2))
      await die.getByRole('button').last().click();
    await dialog.getByRole('button', { name: 'Close' }).click();
    return sayDone(board);
  }
  while (await board.getByRole('button', { name: 'Tap two dice' }).isVisible()) await pickFrom('Your dice');
  while (await board.getByRole('button', { name: 'Tap two totals' }).isVisible()) await pickFrom('Totals');
  await board.locator('[data-confirm]').click();
};
