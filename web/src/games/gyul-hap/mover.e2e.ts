import { tryClick, type Mover } from '../../../e2e/movers';

/** Reads the tiles as a screen reader would, and calls a set that is not listed as found. */
export const move: Mover = async (board) => {
  if (await tryClick(board, /^Go on/)) return;
  const tiles = board.getByRole('group', { name: 'Tiles' }).getByRole('button');
  const labels = await tiles
    .getByRole('img', { name: / on / })
    .evaluateAll((all) => all.map((tile) => tile.ariaLabel));
  const features = labels.map((label) => String(label).split(' '));
  const found = await board.locator('.sets b').allTextContents();
  const places = [...features.keys()];
  const trios = places.flatMap((a) =>
    places.slice(a + 1).flatMap((b) => places.slice(b + 1).map((c) => [a, b, c])),
  );
  const set = trios.find(
    (trio) =>
      [1, 2, 4].every((word) => new Set(trio.map((at) => features[at][word])).size !== 2) &&
      !found.includes(trio.map((at) => at + 1).join('·')),
  );
  if (!set) return board.getByRole('button', { name: /^Gyul/ }).click();
  for (const at of places) {
    const pressed = (await tiles.nth(at).getAttribute('aria-pressed')) === 'true';
    if (pressed !== set.includes(at)) await tiles.nth(at).click();
  }
  await board.getByRole('button', { name: /^Hap/ }).click();
};
