import { sayDone, type Mover } from '../../../e2e/movers';

/** Plays a card against anyone who has one, declines trades, and says so when it can do no more. */
export const move: Mover = async (board) => {
  const cards = board.getByRole('group', { name: 'Your cards' }).getByRole('button');
  const holders = board
    .getByRole('group', { name: 'Players' })
    .getByRole('button')
    .filter({ hasNotText: /no cards|asked/ });
  if (await board.getByRole('button', { name: 'Accept' }).isVisible()) {
    return board.getByRole('button', { name: 'Decline' }).click();
  }
  if (!(await cards.count()) || !(await holders.count())) {
    return sayDone(board);
  }
  if ((await cards.first().getAttribute('aria-pressed')) === 'false') await cards.first().click();
  if (!(await board.getByRole('button', { name: 'Decline' }).isVisible())) await holders.first().click();
  await board.getByRole('button', { name: /^(Lay a|Answer with)/ }).click();
};
