import { tryClick, type Mover } from '../../../e2e/movers';

/** Calls any raise, and otherwise bets big. */
export const move: Mover = async (board) => {
  if (await tryClick(board, /^(Say nothing|Abstain)/)) return;
  const call = board.getByRole('button', { name: /^Call/ });
  if (await call.isVisible()) return call.click();
  await board.getByRole('textbox', { name: 'Chips to raise by' }).fill('8');
  await board.getByRole('button', { name: /^(Raise by|All in)/ }).click();
};
