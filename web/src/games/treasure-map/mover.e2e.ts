import { tryClick, type Mover } from '../../../e2e/movers';

/** Walks to an untested square of its line, tests it, and ends its turn. It digs at the first beep. */
export const move: Mover = async (board) => {
  if (await tryClick(board.getByRole('dialog'), 'Dig')) return;
  if (await tryClick(board, /^Walk to/)) return;
  const detect = board.getByRole('button', { name: /^Detect/ });
  if (await detect.isEnabled()) {
    const here = String(await board.locator('button.shared').getAttribute('aria-label'));
    if (here.includes('beeped')) return board.getByRole('button', { name: 'Dig' }).click();
    if (here.includes('on your line') && !here.includes('silent')) return detect.click();
    if (await tryClick(board, /on your line(, tested by [^,]+)?$/)) return;
  }
  await board.getByRole('button', { name: 'End turn' }).click();
};
