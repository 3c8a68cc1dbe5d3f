import { isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/movers';

/** Asks a few guests about one subject, and then puts the first question of each subject in turn. As a guest it says yes. */
export const move: Mover = async (board) => {
  if (await tryClick(board, /^(Yes|Rather not say)$/)) return;
  if (await isOpenFloor(board)) {
    const hasAsked = (await board.locator('.known').count()) >= 3;
    return !hasAsked && (await tryClick(board, /ask$/)) ? undefined : sayDone(board);
  }
  await board
    .getByRole('group', { name: 'Subjects' })
    .getByRole('button')
    .filter({ hasNotText: 'used' })
    .first()
    .click();
  await board
    .getByRole('group', { name: /^Questions about/ })
    .getByRole('button')
    .first()
    .click();
  await board.getByRole('button', { name: 'Put it to the guests' }).click();
};
