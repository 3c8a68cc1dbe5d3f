import { counter, isOpenFloor, sayDone, tryClick, type Mover } from '../../../e2e/movers';

const countTurn = counter();

/** Drafts a bill in its first turn, passes after that, and votes for everything. */
export const move: Mover = async (board) => {
  const group = (name: string) => board.getByRole('group', { name });
  if (await board.getByRole('dialog').isVisible()) return void (await tryClick(board, 'Propose'));
  if (await tryClick(board, /^For$/)) return;
  if (await isOpenFloor(board)) return sayDone(board);
  if (await tryClick(group('Take a chip'), /./)) return;
  if (await group('Give a chip away').isVisible()) {
    const unpicked = group('Give a chip away').getByRole('button', { pressed: false });
    await unpicked.first().click();
    await unpicked.last().click();
    return board.locator('[data-confirm]').click();
  }
  await board.getByRole('button', { name: countTurn(board) ? 'Pass' : 'Draft a bill' }).click();
};
