import { isOpenFloor, pickAndConfirm, sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Buys a clue if it can, makes a note, and backs the first horse that is open. */
export const move: Mover = async (board) => {
  if (await board.getByRole('group', { name: 'Whom to shield' }).isVisible()) return pickAndConfirm(board);
  if (await tryClick(board, /^Buy clue/)) return;
  if (await isOpenFloor(board)) {
    if (await tryClick(board, /^Clue 1/)) return;
    if (await board.getByRole('table').isHidden()) await board.getByText('Notepad').click();
    if (await tryClick(board, 'Horse 1 1st: unmarked'))
      await board.getByRole('button', { name: 'Horse 1 1st: ruled out' }).waitFor();
    return sayDone(board);
  }
  await tryClick(board, /^Horse \d, on space/);
  await board.locator('[data-confirm]').click();
};
