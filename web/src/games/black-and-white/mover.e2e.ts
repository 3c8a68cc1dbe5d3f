import type { Mover } from '../../../e2e/helpers';

export const move: Mover = async (board) => {
  await board
    .getByRole('group', { name: 'Your tiles' })
    .getByRole('button', { disabled: false })
    .first()
    .click();
  await board.getByRole('button', { name: /^Lay the/ }).click();
};
