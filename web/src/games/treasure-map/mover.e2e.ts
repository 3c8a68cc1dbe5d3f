import { tryClick, type Mover } from '../../../e2e/helpers';

/** Walks to an untested square of its line, tests it, and ends its turn. It digs at the first beep. */
export const move: Mover = async (board) => {
  if (await tryClick(board.getByRole('dialog'), 'Dig')) return;
  if (await tryClick(board, /^Walk to/)) return void (await tryClick(board, /^Detect/));
  if (await board.getByRole('button', { name: /^Detect/ }).isEnabled()) {
    if (await board.getByRole('button', { name: /beeped.*Player is here/ }).isVisible())
      return void (await tryClick(board, 'Dig'));
    if (await tryClick(board, /on your line$/)) return;
  }
  await board.getByRole('button', { name: 'End turn' }).click();
};
